italian_lib = static_library(
  'boards-italian',
  files(
    'boards-italian-board.c',
    'boards-italian-engine.c',
    'boards-italian-help.c',
    'boards-italian-info.c',
    'boards-italian-moves.c',
    'boards-italian-notation.c',
    'boards-italian-refusal.c',
    'boards-italian-rules.c',
    'boards-italian-words.c',
  ),
  dependencies: core_dep,
)

italian_dep = declare_dependency(
  link_with: italian_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
