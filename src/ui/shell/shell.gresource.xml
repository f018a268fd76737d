<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file preprocess="xml-stripblanks">boards-page.ui</file>
  </gresource>
  <gresource prefix="/org/example/Boards/css">
    <file>shell.css</file>
  </gresource>
</gresources>
