protocol_deps = [registry_dep, tournament_dep, json_dep]

protocol_lib = static_library(
  'boards-protocol',
  files(
    'boards-handout.c',
    'boards-json.c',
    'boards-listing.c',
    'boards-live-board.c',
    'boards-net-error.c',
    'boards-people.c',
    'boards-protocol.c',
    'boards-request.c',
    'boards-room-state.c',
    'boards-secret.c',
    'boards-tournament-state.c',
    'boards-welcome.c',
  ),
  dependencies: protocol_deps,
)

protocol_dep = declare_dependency(
  link_with: protocol_lib,
  include_directories: include_directories('.'),
  dependencies: protocol_deps,
)
