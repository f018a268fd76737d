benchmark(
  'server',
  executable(
    'bench-server',
    files('bench-server.c', 'crowd.c', 'line.c', 'scratch.c', 'subject.c', 'table.c'),
    dependencies: protocol_dep,
  ),
  args: [boards_server],
  suite: 'online',
  timeout: 900,
  verbose: true,
)
