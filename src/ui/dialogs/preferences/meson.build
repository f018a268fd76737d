sources = files(
  'boards-language.c',
  'boards-preferences.c',
  'boards-tables-job.c',
  'boards-tables-row.c',
)
