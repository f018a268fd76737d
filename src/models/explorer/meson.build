sources = files('boards-explorer-model.c', 'boards-explorer-text.c')
