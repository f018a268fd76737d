sources = files(
  'boards-local-match-model.c',
  'boards-match-model.c',
  'boards-match-players.c',
  'boards-match-report.c',
  'boards-open-match.c',
  'boards-time-warning.c',
  'boards-turn.c',
)
