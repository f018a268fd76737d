cli_sources += files(
  'boards-online-commands.c',
  'boards-robot-client.c',
  'boards-robot-identity.c',
)
cli_deps += client_dep
