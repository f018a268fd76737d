sources = files('boards-setup-model.c')
