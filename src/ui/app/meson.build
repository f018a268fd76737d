ui_sources += files(
  'boards-app-actions.c',
  'boards-dialog.c',
  'boards-language-watch.c',
  'boards-language.c',
  'boards-preferences.c',
  'boards-shortcuts.c',
  'boards-tables-job.c',
  'boards-tables-row.c',
)
ui_resources += gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'app')
