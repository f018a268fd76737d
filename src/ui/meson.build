# Each folder adds its C files to ui_sources, and any gnome.compile_resources() of its own to
# ui_resources. The application loads every style sheet under /org/example/Boards/css.
ui_folders = [
  'common',
  'board',
  'table',
  'shell',
  'app',
  'home',
  'play',
  'study',
  'coach',
  'files',
  'history',
  'editor',
  'help',
  'online',
]
ui_sources = []
ui_resources = [art_resources, data_resources]
ui_deps = [registry_dep, formats_dep, coach_dep, gtk_dep, adwaita_dep, rsvg_dep, math_dep]

foreach folder : ui_folders
  subdir(folder)
endforeach

ui_inc = include_directories('.', ui_folders)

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
