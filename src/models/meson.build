model_deps = {}
subdir('base')
model_deps += {
  'base': declare_dependency(
    link_with: static_library('boards-models-base', sources, dependencies: storage_dep),
    include_directories: 'base',
    dependencies: storage_dep,
  ),
}
