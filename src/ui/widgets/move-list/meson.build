sources = files('boards-move-list-text.c', 'boards-move-list-view.c')
