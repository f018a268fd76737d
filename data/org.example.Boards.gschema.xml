<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="boards">
  <schema id="org.example.Boards.Player">
    <key name="best-stars" type="a{su}">
      <default>{}</default>
      <summary>The best total of stars against each Robot</summary>
    </key>
    <key name="puzzle-stars" type="a{su}">
      <default>{}</default>
      <summary>The stars earned in each puzzle</summary>
    </key>
    <key name="lesson-stars" type="a{su}">
      <default>{}</default>
      <summary>The stars earned in each step of a lesson</summary>
    </key>
    <key name="homework-stars" type="a{su}">
      <default>{}</default>
      <summary>The stars earned in each puzzle of a file or of homework</summary>
    </key>
    <key name="wins" type="a{su}">
      <default>{}</default>
      <summary>How often each Robot has been beaten</summary>
    </key>
    <key name="mistakes" type="a{ss}">
      <default>{}</default>
      <summary>The positions in which the player went wrong</summary>
    </key>
    <key name="read-aloud" type="b">
      <default>false</default>
      <summary>Read tasks, feedback and help aloud</summary>
    </key>
    <key name="opponents" type="a{ss}">
      <default>{}</default>
      <summary>The opponent chosen for each game</summary>
    </key>
    <key name="sides" type="a{ss}">
      <default>{}</default>
      <summary>The side chosen for each game</summary>
    </key>
    <key name="clocks" type="a{ss}">
      <default>{}</default>
      <summary>The clock chosen for each game</summary>
    </key>
    <key name="openings" type="a{ss}">
      <default>{}</default>
      <summary>The kind of opening chosen for each game</summary>
    </key>
    <key name="help-offered" type="as">
      <default>[]</default>
      <summary>The games whose help has been offered</summary>
    </key>
    <key name="nickname" type="s">
      <default>''</default>
      <summary>The nickname for playing online</summary>
    </key>
    <key name="online-game" type="s">
      <default>''</default>
      <summary>The game chosen for playing online</summary>
    </key>
    <key name="online-clock" type="s">
      <default>''</default>
      <summary>The clock chosen for playing online</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files that were last opened or saved, the latest first</summary>
    </key>
  </schema>

  <!-- The first player's keys lie among those of the application. They are repeated here, since
       GLib neither finds nor reports changes to a key that a schema has through "extends". -->
  <schema id="org.example.Boards" path="/org/example/Boards/">
    <key name="best-stars" type="a{su}">
      <default>{}</default>
      <summary>The best total of stars against each Robot</summary>
    </key>
    <key name="puzzle-stars" type="a{su}">
      <default>{}</default>
      <summary>The stars earned in each puzzle</summary>
    </key>
    <key name="lesson-stars" type="a{su}">
      <default>{}</default>
      <summary>The stars earned in each step of a lesson</summary>
    </key>
    <key name="homework-stars" type="a{su}">
      <default>{}</default>
      <summary>The stars earned in each puzzle of a file or of homework</summary>
    </key>
    <key name="wins" type="a{su}">
      <default>{}</default>
      <summary>How often each Robot has been beaten</summary>
    </key>
    <key name="mistakes" type="a{ss}">
      <default>{}</default>
      <summary>The positions in which the player went wrong</summary>
    </key>
    <key name="read-aloud" type="b">
      <default>false</default>
      <summary>Read tasks, feedback and help aloud</summary>
    </key>
    <key name="opponents" type="a{ss}">
      <default>{}</default>
      <summary>The opponent chosen for each game</summary>
    </key>
    <key name="sides" type="a{ss}">
      <default>{}</default>
      <summary>The side chosen for each game</summary>
    </key>
    <key name="clocks" type="a{ss}">
      <default>{}</default>
      <summary>The clock chosen for each game</summary>
    </key>
    <key name="openings" type="a{ss}">
      <default>{}</default>
      <summary>The kind of opening chosen for each game</summary>
    </key>
    <key name="help-offered" type="as">
      <default>[]</default>
      <summary>The games whose help has been offered</summary>
    </key>
    <key name="nickname" type="s">
      <default>''</default>
      <summary>The nickname for playing online</summary>
    </key>
    <key name="online-game" type="s">
      <default>''</default>
      <summary>The game chosen for playing online</summary>
    </key>
    <key name="online-clock" type="s">
      <default>''</default>
      <summary>The clock chosen for playing online</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The URIs of the files that were last opened or saved, the latest first</summary>
    </key>

    <key name="players" type="a(sss)">
      <default>[]</default>
      <summary>The identifier, name and picture of each player</summary>
    </key>
    <key name="removed-players" type="a(sss)">
      <default>[]</default>
      <summary>The players who were removed, and can be brought back</summary>
    </key>
    <key name="last-player" type="s">
      <default>''</default>
      <summary>The identifier of the player who was chosen last</summary>
    </key>
    <key name="missing-voices" type="as">
      <default>[]</default>
      <summary>The languages whose missing voice has been explained</summary>
    </key>
    <key name="board-theme" type="s">
      <choices>
        <choice value="wood"/>
        <choice value="meadow"/>
        <choice value="sea"/>
        <choice value="contrast"/>
      </choices>
      <default>'wood'</default>
      <summary>The look of the board</summary>
    </key>
    <key name="show-coordinates" type="b">
      <default>true</default>
      <summary>Show the names of the squares</summary>
    </key>
    <key name="monochrome-diagrams" type="b">
      <default>false</default>
      <summary>Export and copy diagrams in black and white</summary>
    </key>
    <key name="show-legal-moves" type="b">
      <default>true</default>
      <summary>Show where a piece can go</summary>
    </key>
    <key name="sounds" type="b">
      <default>true</default>
      <summary>Play quiet sounds</summary>
    </key>
    <key name="thinking-time" type="s">
      <choices>
        <choice value="auto"/>
        <choice value="1"/>
        <choice value="5"/>
        <choice value="15"/>
        <choice value="60"/>
      </choices>
      <default>'auto'</default>
      <summary>How many seconds the strongest Robot thinks about a move</summary>
    </key>
    <key name="language" type="s">
      <default>''</default>
      <summary>The language, or nothing to follow the system</summary>
    </key>
    <key name="server" type="s">
      <default>''</default>
      <summary>The address that was last joined</summary>
    </key>
    <key name="host-address" type="s">
      <default>'0.0.0.0'</default>
      <summary>The IP address to listen on when hosting</summary>
    </key>
    <key name="host-port" type="q">
      <default>8622</default>
      <summary>The first port to try when hosting</summary>
    </key>
    <key name="has-homework" type="b">
      <default>false</default>
      <summary>Whether the home page offers the homework that this computer has</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(960, 720)</default>
      <summary>The size of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
