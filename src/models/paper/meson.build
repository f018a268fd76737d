sources = files(
  'boards-game-paper.c',
  'boards-paper-text.c',
  'boards-paper.c',
  'boards-print-model.c',
  'boards-print-source.c',
  'boards-printable.c',
  'boards-text-table.c',
  'boards-worksheet.c',
)
