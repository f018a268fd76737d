ui_sources += files(
  'boards-details.c',
  'boards-study-page.c',
)
