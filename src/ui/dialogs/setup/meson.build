sources = files('boards-play-dialog.c', 'boards-setup-controls.c')
