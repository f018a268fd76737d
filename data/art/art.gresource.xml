<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/art">
    <file>boards/contrast-dark.svg</file>
    <file>boards/contrast-light.svg</file>
    <file>boards/meadow-dark.svg</file>
    <file>boards/meadow-light.svg</file>
    <file>boards/sea-dark.svg</file>
    <file>boards/sea-light.svg</file>
    <file>boards/wood-dark.svg</file>
    <file>boards/wood-light.svg</file>
    <file>faces/person.svg</file>
    <file>faces/robot-happy.svg</file>
    <file>faces/robot-surprised.svg</file>
    <file>faces/robot-thinking.svg</file>
    <file>faces/robot.svg</file>
    <file>faces/two-people.svg</file>
    <file>home/learn.svg</file>
    <file>home/new.svg</file>
    <file>home/play.svg</file>
    <file>home/puzzles.svg</file>
    <file>italian/black-king.svg</file>
    <file>italian/black-man.svg</file>
    <file>italian/white-king.svg</file>
    <file>italian/white-man.svg</file>
    <file>paper/dark.svg</file>
    <file>paper/italian/black-king.svg</file>
    <file>paper/italian/black-man.svg</file>
    <file>paper/italian/white-king.svg</file>
    <file>paper/italian/white-man.svg</file>
    <file>paper/light.svg</file>
    <file>paper/queen-knight/black-knight.svg</file>
    <file>paper/queen-knight/white-queen.svg</file>
    <file>players/bear.svg</file>
    <file>players/cat.svg</file>
    <file>players/fish.svg</file>
    <file>players/fox.svg</file>
    <file>players/frog.svg</file>
    <file>players/ladybird.svg</file>
    <file>players/lion.svg</file>
    <file>players/owl.svg</file>
    <file>players/panda.svg</file>
    <file>players/penguin.svg</file>
    <file>players/pig.svg</file>
    <file>players/rabbit.svg</file>
    <file>prizes/cup.svg</file>
    <file>prizes/medal.svg</file>
    <file>queen-knight/black-knight.svg</file>
    <file>queen-knight/white-queen.svg</file>
    <file>stars/star-empty.svg</file>
    <file>stars/star.svg</file>
    <file>styles/contrast.css</file>
    <file>styles/dark.css</file>
  </gresource>
  <gresource prefix="/org/example/Boards/art/robots">
    <file>careful-calm.svg</file>
    <file>careful-glad.svg</file>
    <file>careful-pleased.svg</file>
    <file>careful-thinking.svg</file>
    <file>champion-calm.svg</file>
    <file>champion-glad.svg</file>
    <file>champion-pleased.svg</file>
    <file>champion-thinking.svg</file>
    <file>clever-calm.svg</file>
    <file>clever-glad.svg</file>
    <file>clever-pleased.svg</file>
    <file>clever-thinking.svg</file>
    <file>expert-calm.svg</file>
    <file>expert-glad.svg</file>
    <file>expert-pleased.svg</file>
    <file>expert-thinking.svg</file>
    <file>gentle-calm.svg</file>
    <file>gentle-glad.svg</file>
    <file>gentle-pleased.svg</file>
    <file>gentle-thinking.svg</file>
    <file>perfect-calm.svg</file>
    <file>perfect-glad.svg</file>
    <file>perfect-pleased.svg</file>
    <file>perfect-thinking.svg</file>
    <file>playful-calm.svg</file>
    <file>playful-glad.svg</file>
    <file>playful-pleased.svg</file>
    <file>playful-thinking.svg</file>
    <file>sleepy-calm.svg</file>
    <file>sleepy-glad.svg</file>
    <file>sleepy-pleased.svg</file>
    <file>sleepy-thinking.svg</file>
  </gresource>
  <gresource prefix="/org/example/Boards/sounds">
    <file>capture.wav</file>
    <file>crown.wav</file>
    <file>end.wav</file>
    <file>low-time.wav</file>
    <file>move.wav</file>
    <file>refuse.wav</file>
    <file>win.wav</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/actions">
    <file alias="boards-clock-symbolic.svg">icons/boards-clock-symbolic.svg</file>
    <file alias="boards-continue-symbolic.svg">icons/boards-continue-symbolic.svg</file>
    <file alias="boards-danger-symbolic.svg">icons/boards-danger-symbolic.svg</file>
    <file alias="boards-draw-symbolic.svg">icons/boards-draw-symbolic.svg</file>
    <file alias="boards-edit-symbolic.svg">icons/boards-edit-symbolic.svg</file>
    <file alias="boards-erase-symbolic.svg">icons/boards-erase-symbolic.svg</file>
    <file alias="boards-explorer-symbolic.svg">icons/boards-explorer-symbolic.svg</file>
    <file alias="boards-flip-symbolic.svg">icons/boards-flip-symbolic.svg</file>
    <file alias="boards-help-symbolic.svg">icons/boards-help-symbolic.svg</file>
    <file alias="boards-hint-symbolic.svg">icons/boards-hint-symbolic.svg</file>
    <file alias="boards-history-symbolic.svg">icons/boards-history-symbolic.svg</file>
    <file alias="boards-keyboard-symbolic.svg">icons/boards-keyboard-symbolic.svg</file>
    <file alias="boards-main-line-symbolic.svg">icons/boards-main-line-symbolic.svg</file>
    <file alias="boards-new-symbolic.svg">icons/boards-new-symbolic.svg</file>
    <file alias="boards-options-symbolic.svg">icons/boards-options-symbolic.svg</file>
    <file alias="boards-puzzle-symbolic.svg">icons/boards-puzzle-symbolic.svg</file>
    <file alias="boards-redo-symbolic.svg">icons/boards-redo-symbolic.svg</file>
    <file alias="boards-resign-symbolic.svg">icons/boards-resign-symbolic.svg</file>
    <file alias="boards-review-symbolic.svg">icons/boards-review-symbolic.svg</file>
    <file alias="boards-speaker-quiet-symbolic.svg">icons/boards-speaker-quiet-symbolic.svg</file>
    <file alias="boards-speaker-symbolic.svg">icons/boards-speaker-symbolic.svg</file>
    <file alias="boards-undo-symbolic.svg">icons/boards-undo-symbolic.svg</file>
    <file alias="boards-variation-symbolic.svg">icons/boards-variation-symbolic.svg</file>
    <file alias="boards-arrow-symbolic.svg">icons/boards-arrow-symbolic.svg</file>
    <file alias="boards-evaluation-symbolic.svg">icons/boards-evaluation-symbolic.svg</file>
    <file alias="boards-lines-symbolic.svg">icons/boards-lines-symbolic.svg</file>
    <file alias="boards-mark-symbolic.svg">icons/boards-mark-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/gtk/libgtk/icons/scalable/apps">
    <file alias="org.example.Boards-symbolic.svg">icons/org.example.Boards-symbolic.svg</file>
    <file alias="org.example.Boards.svg">icons/org.example.Boards.svg</file>
  </gresource>
</gresources>
