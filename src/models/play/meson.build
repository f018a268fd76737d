sources = files(
  'boards-local-match-model.c',
  'boards-match-model.c',
  'boards-match-report.c',
  'boards-turn.c',
)
