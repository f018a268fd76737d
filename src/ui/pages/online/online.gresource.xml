<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file>boards-connect-page.ui</file>
    <file>boards-lobby-page.ui</file>
    <file>boards-online-match-page.ui</file>
  </gresource>
</gresources>
