ui_sources += files(
  'boards-arrow.c',
  'boards-board.c',
  'boards-canvas.c',
  'boards-cell.c',
  'boards-flight.c',
  'boards-grid.c',
  'boards-layout.c',
  'boards-marks.c',
  'boards-move-input.c',
  'boards-painter.c',
  'boards-theme.c',
  'boards-wording.c',
)
