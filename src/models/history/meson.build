sources = files('boards-history-model.c', 'boards-history-summary.c')
