cli_sources += files('boards-file-commands.c', 'boards-game-source.c')
