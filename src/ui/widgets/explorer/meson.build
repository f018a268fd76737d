sources = files('boards-explorer-card.c', 'boards-explorer-row.c', 'boards-score-bar.c')
