sources = files('boards-editor-page.c', 'boards-palette.c')
