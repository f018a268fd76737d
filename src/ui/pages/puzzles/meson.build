sources = files(
  'boards-puzzle-list-page.c',
  'boards-puzzle-page.c',
  'boards-puzzle-pager.c',
  'boards-puzzle-tiles.c',
)
