toolkit_dep = declare_dependency(dependencies: [gtk_dep, adwaita_dep, rsvg_dep, math_dep])

# Each folder is a target, listed with the folders that it may include. It also sees the models'
# base, and the models of the same name if there are any.
ui_folders = {
  'widgets/common': [],
  'widgets/board': ['widgets/common'],
  'widgets/move-list': ['widgets/common'],
  'widgets/game-list': ['widgets/common'],
  'widgets/explorer': ['widgets/common'],
  'widgets/panel': ['widgets/board', 'widgets/move-list'],
  'paper': ['widgets/board'],
  'page': ['widgets/common'],
  'dialogs/common': ['widgets/common'],
  'dialogs/help': ['dialogs/common', 'widgets/board'],
  'dialogs/preferences': ['dialogs/common', 'widgets/board'],
  'dialogs/print': ['dialogs/common', 'paper'],
  'dialogs/shortcuts': ['dialogs/common'],
  'widgets/annotation': ['dialogs/common', 'widgets/board'],
  'dialogs/setup': ['widgets/common'],
  'pages/home': ['page', 'dialogs/help', 'dialogs/setup'],
  'pages/play': ['page', 'widgets/panel'],
  'pages/study': ['page', 'widgets/panel', 'widgets/annotation', 'widgets/explorer', 'dialogs/setup'],
  'pages/learn': ['page', 'widgets/panel'],
  'pages/puzzles': ['page', 'widgets/panel'],
  'pages/endgames': ['page', 'widgets/panel'],
  'pages/editor': ['page', 'widgets/panel', 'dialogs/setup'],
  'pages/collection': ['page', 'widgets/board', 'widgets/game-list'],
  'pages/players': ['page'],
  'pages/history': ['page', 'widgets/game-list'],
  'pages/homework': ['page', 'widgets/panel'],
}
if online
  ui_folders += {
    'pages/online': ['page', 'widgets/panel', 'dialogs/setup'],
    'pages/tournament': ['page', 'widgets/panel', 'dialogs/common', 'dialogs/setup'],
  }
endif
ui_folders += {'app': ui_folders.keys()}

ui_deps = {}
foreach folder, uses : ui_folders
  models = folder == 'app' ? 'router' : folder.split('/')[-1]
  deps = [toolkit_dep, model_deps.get(models, model_deps['base'])]
  foreach used : uses
    deps += ui_deps[used]
  endforeach
  subdir(folder)
  ui_deps += {
    folder: declare_dependency(
      link_with: static_library('boards-' + folder.underscorify(), sources, dependencies: deps),
      include_directories: folder,
      dependencies: deps,
    ),
  }
endforeach

online_resources = []
foreach name : online ? ['online', 'tournament'] : []
  online_resources += gnome.compile_resources(
    name + '-resources',
    'pages' / name / name + '.gresource.xml',
    source_dir: 'pages' / name,
    c_name: name,
  )
endforeach

ui_resources = static_library(
  'boards-resources',
  art_resources,
  data_resources,
  online_resources,
  gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'ui'),
  gnome.compile_resources(
    'dialogs-resources',
    'dialogs/dialogs.gresource.xml',
    source_dir: 'dialogs',
    c_name: 'dialogs',
  ),
  dependencies: gio_dep,
)

# Whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(link_whole: ui_resources, dependencies: ui_deps['app'])

boards_exe = executable('boards', 'main.c', dependencies: ui_dep, install: true)
