<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Boards</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>

  <name>Boards</name>
  <summary>Learn and play two board games</summary>
  <description>
    <p>Play Queen vs Knight and Italian Draughts, against the Robot or with a friend at the same computer.</p>
    <ul>
      <li>Pictures and small exercises teach you the rules</li>
      <li>When a move is not allowed, Boards tells you why</li>
      <li>The Robot can be gentle, or very hard to beat</li>
      <li>Play online with your family, class or club, with no account and no chat</li>
      <li>Play with a mouse, a touch screen, a keyboard or a screen reader</li>
    </ul>
  </description>

  <developer id="org.example">
    <name translate="no" translatable="no">The Boards Project</name>
  </developer>
  <url type="homepage">https://example.org/boards</url>
  <launchable type="desktop-id">org.example.Boards.desktop</launchable>
  <translation type="gettext">boards</translation>
  <provides>
    <binary>boards</binary>
    <binary>boards-cli</binary>
    <binary>boards-server</binary>
    <mediatype>application/x-draughts-pdn</mediatype>
  </provides>

  <screenshots>
    <screenshot type="default">
      <image>https://example.org/boards/docs/screenshots/italian.png</image>
      <caption>Italian Draughts</caption>
    </screenshot>
    <screenshot>
      <image>https://example.org/boards/docs/screenshots/queen-knight.png</image>
      <caption>Queen vs Knight</caption>
    </screenshot>
    <screenshot>
      <image>https://example.org/boards/docs/screenshots/help.png</image>
      <caption>How to Play</caption>
    </screenshot>
  </screenshots>

  <branding>
    <color type="primary" scheme_preference="light">#b5e3cf</color>
    <color type="primary" scheme_preference="dark">#1d5546</color>
  </branding>

  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>

  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
