sources = files('boards-endgame-list-model.c', 'boards-endgame-model.c')
