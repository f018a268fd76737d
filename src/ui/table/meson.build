ui_sources += files(
  'boards-counter.c',
  'boards-sheet-text.c',
  'boards-sheet.c',
  'boards-stage.c',
  'boards-status.c',
  'boards-table.c',
)
ui_resources += gnome.compile_resources('table-resources', 'table.gresource.xml', c_name: 'table')
