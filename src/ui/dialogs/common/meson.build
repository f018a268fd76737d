sources = files('boards-dialog.c')
