ui_sources += files(
  'boards-app-actions.c',
)
