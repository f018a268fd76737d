ui_sources += files(
  'boards-counter.c',
  'boards-adaptive-layout.c',
  'boards-status-card.c',
  'boards-game-panel.c',
)
ui_resources += gnome.compile_resources('table-resources', 'table.gresource.xml', c_name: 'table')
