cli_sources += files(
  'boards-engine-commands.c',
  'boards-hub-line.c',
  'boards-hub-search.c',
  'boards-hub.c',
)
