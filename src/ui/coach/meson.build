ui_sources += files(
  'boards-hint.c',
)
