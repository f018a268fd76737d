client_deps = [protocol_dep, soup_dep]

client_lib = static_library(
  'boards-client',
  files(
    'boards-address.c',
    'boards-client.c',
    'boards-client-club.c',
    'boards-client-room.c',
    'boards-connect.c',
    'boards-connection.c',
    'boards-limited-input.c',
    'boards-online-homework.c',
    'boards-online-match.c',
    'boards-online-people.c',
    'boards-online-tournament.c',
    'boards-remote-storage.c',
    'boards-remote.c',
  ),
  dependencies: client_deps,
)

client_dep = declare_dependency(
  link_with: client_lib,
  include_directories: include_directories('.'),
  dependencies: client_deps,
)
