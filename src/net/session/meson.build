session_deps = [client_dep, discovery_dep, server_dep, storage_dep]

session_lib = static_library(
  'boards-session',
  files(
    'boards-host.c',
    'boards-identity.c',
    'boards-online-session.c',
    'boards-online-status.c',
    'boards-saved-session.c',
  ),
  dependencies: session_deps,
)

session_dep = declare_dependency(
  link_with: session_lib,
  include_directories: include_directories('.'),
  dependencies: session_deps,
)
