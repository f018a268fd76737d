sources = files('boards-collection-page.c', 'boards-loading-page.c')
