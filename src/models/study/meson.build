sources = files(
  'boards-analysis-text.c',
  'boards-backup.c',
  'boards-document-model.c',
  'boards-game-details.c',
  'boards-game-order.c',
  'boards-review-model.c',
  'boards-study-model.c',
)
