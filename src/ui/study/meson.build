ui_sources += files(
  'boards-study-view.c',
)
