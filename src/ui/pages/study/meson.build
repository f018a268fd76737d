sources = files(
  'boards-analysis-card.c',
  'boards-details-card.c',
  'boards-graph.c',
  'boards-review-card.c',
  'boards-study-page.c',
  'boards-tool-guide.c',
)
