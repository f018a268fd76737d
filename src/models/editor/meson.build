sources = files('boards-draft.c', 'boards-editor-model.c')
