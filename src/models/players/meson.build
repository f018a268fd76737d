sources = files('boards-players-model.c', 'boards-profile-model.c')
