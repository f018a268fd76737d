sources = files(
  'boards-result-input.c',
  'boards-table-row.c',
  'boards-table-view.c',
  'boards-tournament-page.c',
  'boards-tournament-setup-page.c',
  'boards-wall-tile.c',
  'boards-wall-view.c',
  'boards-zoom.c',
)
