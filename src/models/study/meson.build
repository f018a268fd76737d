sources = files(
  'boards-analysis-model.c',
  'boards-backup.c',
  'boards-document-model.c',
  'boards-game-details.c',
  'boards-game-order.c',
  'boards-review-mistakes.c',
  'boards-review-model.c',
  'boards-study-model.c',
  'boards-study-routes.c',
)
