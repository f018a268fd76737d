sources = files('boards-game-card-model.c', 'boards-home-model.c')
