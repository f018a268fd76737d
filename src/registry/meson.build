registry_lib = static_library(
  'boards-registry',
  'boards-registry.c',
  dependencies: [core_dep, queen_knight_dep, italian_dep],
)

# The games' own headers are left out, so code that uses the registry cannot single one out.
registry_dep = declare_dependency(
  link_with: registry_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
