<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file alias="boards-dialog.ui">common/boards-dialog.ui</file>
    <file alias="boards-figure.ui">help/boards-figure.ui</file>
    <file alias="boards-preferences.ui">preferences/boards-preferences.ui</file>
    <file alias="boards-tables-row.ui">preferences/boards-tables-row.ui</file>
    <file alias="boards-setup-controls.ui">setup/boards-setup-controls.ui</file>
    <file alias="boards-print-dialog.ui">print/boards-print-dialog.ui</file>
  </gresource>
  <gresource prefix="/org/example/Boards/css">
    <file alias="dialogs.css">common/dialogs.css</file>
    <file alias="help.css">help/help.css</file>
  </gresource>
</gresources>
