sources = files('boards-collection-model.c', 'boards-loading-model.c')
