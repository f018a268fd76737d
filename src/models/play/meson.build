sources = files(
  'boards-local-match-model.c',
  'boards-match-model.c',
  'boards-match-report.c',
  'boards-time-warning.c',
  'boards-turn.c',
)
