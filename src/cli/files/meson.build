cli_sources += files('boards-file-commands.c')
