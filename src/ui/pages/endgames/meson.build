sources = files('boards-endgame-list-page.c', 'boards-endgame-page.c', 'boards-endgame-row.c')
