cli_sources = files('boards-command.c', 'main.c')

subdir('positions')
subdir('files')
subdir('engine')

boards_cli = executable(
  'boards-cli',
  cli_sources,
  dependencies: [registry_dep, formats_dep, italian_dep, math_dep],
  install: true,
)
