sources = files(
  'boards-arrow.c',
  'boards-board.c',
  'boards-canvas.c',
  'boards-cell.c',
  'boards-layout.c',
  'boards-move-animation.c',
  'boards-move-input.c',
  'boards-narration.c',
  'boards-painter.c',
  'boards-playable-board.c',
  'boards-theme.c',
)
