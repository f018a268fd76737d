sources = files(
  'boards-homework-import-page.c',
  'boards-homework-list-page.c',
  'boards-homework-page.c',
  'boards-homework-row.c',
  'boards-lesson-choice-page.c',
  'boards-results-page.c',
  'boards-results-table.c',
  'boards-solution-page.c',
)
