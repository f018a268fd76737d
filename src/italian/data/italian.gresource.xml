<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/italian">
    <file>book.txt</file>
    <file>weights.bin</file>
  </gresource>
</gresources>
