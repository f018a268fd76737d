ui_sources += files(
  'boards-details.c',
  'boards-study-view.c',
)
