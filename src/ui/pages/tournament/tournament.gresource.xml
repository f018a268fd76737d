<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file>boards-player-popover.ui</file>
    <file>boards-tournament-page.ui</file>
    <file>boards-tournament-setup-page.ui</file>
    <file>boards-wall-view.ui</file>
  </gresource>
</gresources>
