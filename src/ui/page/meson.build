sources = files('boards-page.c')
