sources = files(
  'boards-diagram-painter.c',
  'boards-pagination.c',
  'boards-print-job.c',
  'boards-slice.c',
)
