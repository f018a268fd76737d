benchmark(
  'server',
  executable(
    'bench-server',
    files('bench-server.c', 'load.c', 'web-socket.c', 'temp-dir.c', 'server-process.c', 'player-pair.c'),
    dependencies: protocol_dep,
  ),
  args: [boards_server],
  suite: 'online',
  timeout: 900,
  verbose: true,
)
