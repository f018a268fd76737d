<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/art">
    <file>goals/bullseye.svg</file>
    <file>goals/crown.svg</file>
    <file>goals/search.svg</file>
    <file>goals/shield.svg</file>
    <file>marks/capture.svg</file>
    <file>marks/crown.svg</file>
    <file>marks/cursor.svg</file>
    <file>marks/danger.svg</file>
    <file>marks/done.svg</file>
    <file>marks/exit.svg</file>
    <file>marks/jumped.svg</file>
    <file>marks/last-move.svg</file>
    <file>marks/must-capture.svg</file>
    <file>marks/pointed.svg</file>
    <file>marks/protect.svg</file>
    <file>marks/quarry.svg</file>
    <file>marks/selected.svg</file>
    <file>marks/star.svg</file>
    <file>marks/target.svg</file>
  </gresource>
</gresources>
