<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file preprocess="xml-stripblanks">boards-address-card.ui</file>
    <file preprocess="xml-stripblanks">boards-connect-page.ui</file>
    <file preprocess="xml-stripblanks">boards-lobby-page.ui</file>
  </gresource>
  <gresource prefix="/org/example/Boards/css">
    <file>online.css</file>
  </gresource>
</gresources>
