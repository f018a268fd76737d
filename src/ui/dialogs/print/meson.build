sources = files('boards-print-dialog.c', 'boards-print-preview.c')
