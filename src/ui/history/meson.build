ui_sources += files(
  'boards-history-summary.c',
  'boards-history-view.c',
  'boards-replay.c',
)
