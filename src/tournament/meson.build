tournament_dep = declare_dependency(
  include_directories: include_directories('.'),
  dependencies: [formats_dep, json_dep],
)
