sources = files('boards-players-page.c', 'boards-profile-page.c')
