sources = files(
  'boards-collection-model.c',
  'boards-column.c',
  'boards-file-request.c',
  'boards-filter-model.c',
  'boards-found-games.c',
  'boards-loading-model.c',
)
