sources = files(
  'boards-analysis-text.c',
  'boards-game-details.c',
  'boards-review-model.c',
  'boards-study-model.c',
)
