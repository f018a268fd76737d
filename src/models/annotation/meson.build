sources = files('boards-annotation-model.c', 'boards-edit-history.c', 'boards-edit.c')
