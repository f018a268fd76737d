transport_deps = [gio_dep, soup_dep]

transport_lib = static_library(
  'boards-transport',
  files(
    'boards-output-buffer.c',
    'boards-listener.c',
    'boards-input-buffer.c',
    'boards-poller.c',
    'boards-connection-pool.c',
    'boards-limited-stream.c',
  ),
  dependencies: transport_deps,
)

transport_dep = declare_dependency(
  link_with: transport_lib,
  include_directories: include_directories('.'),
  dependencies: transport_deps,
)
