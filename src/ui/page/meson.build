sources = files('boards-page.c', 'boards-reading-keys.c', 'boards-recent-menu.c')
