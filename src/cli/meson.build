cli_sources = files('boards-command.c', 'boards-position-input.c', 'main.c')
cli_deps = [registry_dep, collection_dep, italian_dep, math_dep]

subdir('positions')
subdir('files')
subdir('engine')
if online
  subdir('online')
endif

boards_cli = executable(
  'boards-cli',
  cli_sources,
  dependencies: cli_deps,
  install: true,
)
