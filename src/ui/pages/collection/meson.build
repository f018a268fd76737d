sources = files(
  'boards-collection-page.c',
  'boards-filter-bar.c',
  'boards-game-preview.c',
  'boards-game-selection.c',
  'boards-game-table.c',
  'boards-loading-page.c',
  'boards-table-header.c',
  'boards-table-row.c',
)
