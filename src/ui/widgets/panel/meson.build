sources = files(
  'boards-adaptive-layout.c',
  'boards-board-binding.c',
  'boards-counter.c',
  'boards-game-panel.c',
  'boards-result-card.c',
  'boards-status-card.c',
)
