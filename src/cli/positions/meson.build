cli_sources += files('boards-position-commands.c')
