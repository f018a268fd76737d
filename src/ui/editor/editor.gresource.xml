<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/css">
    <file>editor.css</file>
  </gresource>
</gresources>
