sources = files('boards-game-list.c', 'boards-game-row.c')
