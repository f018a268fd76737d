<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file alias="boards-figure.ui">help/boards-figure.ui</file>
    <file alias="boards-help-window.ui">help/boards-help-window.ui</file>
  </gresource>
  <gresource prefix="/org/example/Boards/css">
    <file alias="dialogs.css">common/dialogs.css</file>
    <file alias="help.css">help/help.css</file>
  </gresource>
</gresources>
