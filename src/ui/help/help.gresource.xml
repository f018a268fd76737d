<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file>boards-figure.ui</file>
    <file>boards-help-window.ui</file>
  </gresource>
  <gresource prefix="/org/example/Boards/css">
    <file>help.css</file>
  </gresource>
</gresources>
