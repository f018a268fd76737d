sources = files('boards-puzzle-list-model.c', 'boards-puzzle-model.c')
