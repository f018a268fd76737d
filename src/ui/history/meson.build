ui_sources += files(
  'boards-history-summary.c',
  'boards-history-page.c',
  'boards-replay.c',
)
