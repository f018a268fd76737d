benchmark(
  'files',
  executable('bench-files', 'bench-files.c', 'session.c', dependencies: collection_dep),
  args: [boards_cli, '10000', '100000'],
  suite: 'formats',
  timeout: 600,
  verbose: true,
)
