sources = files(
  'boards-cell-row.c',
  'boards-player-popover.c',
  'boards-result-input.c',
  'boards-table-view.c',
  'boards-tournament-page.c',
  'boards-tournament-setup-page.c',
  'boards-wall-tile.c',
  'boards-wall-view.c',
  'boards-zoom.c',
)
