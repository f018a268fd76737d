sources = files(
  'boards-game-card.c',
  'boards-home-page.c',
  'boards-tile.c',
  'boards-width-bin.c',
)
