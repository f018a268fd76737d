sources = files('boards-shortcuts.c')
