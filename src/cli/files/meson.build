cli_sources += files(
  'boards-annotate-command.c',
  'boards-file-commands.c',
  'boards-game-source.c',
)
