boards_server = executable(
  'boards-server',
  'main.c',
  dependencies: [discovery_dep, server_dep],
  install: true,
)
