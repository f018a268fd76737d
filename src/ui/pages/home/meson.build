sources = files(
  'boards-columns-layout.c',
  'boards-game-card.c',
  'boards-home-page.c',
)
