sources = files('boards-history-page.c')
