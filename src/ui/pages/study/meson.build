sources = files(
  'boards-analysis-card.c',
  'boards-graph.c',
  'boards-study-page.c',
)
