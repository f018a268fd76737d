tournament_deps = [formats_dep, json_dep]

tournament_lib = static_library(
  'boards-tournament',
  files(
    'boards-field.c',
    'boards-matching.c',
    'boards-round-robin.c',
    'boards-standings.c',
    'boards-swiss.c',
    'boards-tournament-json.c',
    'boards-tournament.c',
  ),
  dependencies: tournament_deps,
)

tournament_dep = declare_dependency(
  link_with: tournament_lib,
  include_directories: include_directories('.'),
  dependencies: tournament_deps,
)
