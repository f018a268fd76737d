<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file>boards-challenge-bar.ui</file>
    <file>boards-connect-page.ui</file>
    <file>boards-homework-card.ui</file>
    <file>boards-lobby-page.ui</file>
    <file>boards-online-match-page.ui</file>
    <file>boards-online-row-view.ui</file>
    <file>boards-organizer-controls.ui</file>
    <file>boards-people-list.ui</file>
    <file>boards-tournament-card.ui</file>
  </gresource>
</gresources>
