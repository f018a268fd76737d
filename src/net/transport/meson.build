transport_deps = [gio_dep, soup_dep]

transport_lib = static_library(
  'boards-transport',
  files(
    'boards-backlog.c',
    'boards-door.c',
    'boards-intake.c',
    'boards-poller.c',
    'boards-switchboard.c',
    'boards-wire.c',
  ),
  dependencies: transport_deps,
)

transport_dep = declare_dependency(
  link_with: transport_lib,
  include_directories: include_directories('.'),
  dependencies: transport_deps,
)
