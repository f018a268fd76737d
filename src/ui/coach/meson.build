ui_sources += files(
  'boards-analysis-card.c',
  'boards-graph.c',
  'boards-hint.c',
  'boards-puzzle-list-page.c',
  'boards-puzzle-tiles.c',
  'boards-puzzle-page.c',
  'boards-review-card.c',
)
ui_resources += gnome.compile_resources('coach-resources', 'coach.gresource.xml', c_name: 'coach')
