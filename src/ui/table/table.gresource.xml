<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file preprocess="xml-stripblanks">boards-counter.ui</file>
    <file preprocess="xml-stripblanks">boards-sheet.ui</file>
    <file preprocess="xml-stripblanks">boards-status.ui</file>
    <file preprocess="xml-stripblanks">boards-table.ui</file>
  </gresource>
</gresources>
