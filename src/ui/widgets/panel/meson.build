sources = files(
  'boards-adaptive-layout.c',
  'boards-board-binding.c',
  'boards-button-bar.c',
  'boards-captures.c',
  'boards-confetti.c',
  'boards-counter.c',
  'boards-game-panel.c',
  'boards-player-bar.c',
  'boards-result-card.c',
  'boards-status-card.c',
)
