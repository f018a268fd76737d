sources = files('boards-local-match-page.c')
