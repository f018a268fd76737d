sources = files('boards-language.c', 'boards-preferences.c')
