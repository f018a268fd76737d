benchmark(
  'files',
  executable('bench-files', 'bench-files.c', dependencies: collection_dep),
  args: [boards_cli, '2000', '20000'],
  suite: 'formats',
  timeout: 300,
  verbose: true,
)
