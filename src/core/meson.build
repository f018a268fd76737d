core_lib = static_library(
  'boards-core',
  files(
    'boards-engine.c',
    'boards-error.c',
    'boards-game-info.c',
    'boards-move.c',
    'boards-outcome.c',
    'boards-paths.c',
    'boards-position.c',
    'boards-record.c',
    'boards-rules.c',
    'boards-selection.c',
    'boards-text.c',
  ),
  include_directories: config_inc,
  dependencies: gio_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: [config_inc, include_directories('.')],
  dependencies: gio_dep,
)
