cli_sources += files('boards-online-commands.c')
cli_deps += client_dep
