sources = files('boards-game-card.c', 'boards-home-page.c')
