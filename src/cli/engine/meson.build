cli_sources += files('boards-engine-commands.c')
