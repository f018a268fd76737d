<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file preprocess="xml-stripblanks">boards-counter.ui</file>
    <file preprocess="xml-stripblanks" alias="boards-move-list-view.ui">../move-list/boards-move-list-view.ui</file>
    <file preprocess="xml-stripblanks">boards-status-card.ui</file>
    <file preprocess="xml-stripblanks">boards-game-panel.ui</file>
  </gresource>
</gresources>
