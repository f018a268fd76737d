discovery_lib = static_library(
  'boards-discovery',
  files('boards-announcer.c', 'boards-avahi.c', 'boards-host-browser.c'),
  dependencies: core_dep,
)

discovery_dep = declare_dependency(
  link_with: discovery_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
