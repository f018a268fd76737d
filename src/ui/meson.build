toolkit_dep = declare_dependency(
  dependencies: [model_deps['base'], gtk_dep, adwaita_dep, rsvg_dep, math_dep],
)

# Each folder, with the folders that it may include.
ui_folders = {
  'widgets/common': [],
  'widgets/board': ['widgets/common'],
  'widgets/move-list': ['widgets/common'],
  'dialogs/common': ['widgets/common'],
  'dialogs/help': ['dialogs/common', 'widgets/board'],
  'dialogs/preferences': ['dialogs/common', 'widgets/board'],
  'dialogs/shortcuts': ['dialogs/common'],
}

ui_targets = {}
ui_deps = []
foreach folder, uses : ui_folders
  deps = [toolkit_dep]
  foreach used : uses
    deps += ui_targets[used]
  endforeach
  subdir(folder)
  target = declare_dependency(
    link_with: static_library('boards-' + folder.underscorify(), sources, dependencies: deps),
    include_directories: folder,
    dependencies: deps,
  )
  ui_targets += {folder: target}
  ui_deps += target
endforeach

window_folders = [
  'widgets/panel',
  'shell',
  'app',
  'home',
  'play',
  'study',
  'coach',
  'files',
  'history',
  'editor',
  'online',
]
ui_sources = []
ui_resources = [
  art_resources,
  data_resources,
  gnome.compile_resources(
    'dialogs-resources',
    'dialogs/dialogs.gresource.xml',
    source_dir: 'dialogs',
    c_name: 'dialogs',
  ),
]

foreach folder : window_folders
  subdir(folder)
endforeach

ui_inc = include_directories('.', window_folders)

ui_lib = static_library(
  'boards-ui',
  ui_sources,
  ui_resources,
  include_directories: ui_inc,
  dependencies: ui_deps,
)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_lib, include_directories: ui_inc, dependencies: ui_deps)

boards_exe = executable('boards', 'main.c', dependencies: ui_dep, install: true)
