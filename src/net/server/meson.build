server_deps = [protocol_dep, transport_dep, sqlite_dep]

server_lib = static_library(
  'boards-server',
  files(
    'boards-peer.c',
    'boards-room-manager.c',
    'boards-server-thread.c',
    'boards-club.c',
    'boards-club-commands.c',
    'boards-director.c',
    'boards-directory.c',
    'boards-door.c',
    'boards-feed.c',
    'boards-game-archive.c',
    'boards-homework-book.c',
    'boards-tournament-commands.c',
    'boards-tournament-hall.c',
    'boards-quota.c',
    'boards-referee.c',
    'boards-referee-requests.c',
    'boards-referee-time.c',
    'boards-room.c',
    'boards-server.c',
    'boards-request-handler.c',
    'boards-database.c',
  ),
  dependencies: server_deps,
)

server_dep = declare_dependency(
  link_with: server_lib,
  include_directories: include_directories('.'),
  dependencies: server_deps,
)
