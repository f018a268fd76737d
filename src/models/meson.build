# Each folder is a target, listed with the folders that it may include. None of them links GTK.
model_folders = {
  'base': [],
  'paper': ['base'],
  'setup': ['base'],
  'home': ['setup'],
  'play': ['base'],
  'puzzles': ['paper'],
  'learn': ['puzzles'],
  'endgames': ['puzzles'],
  'annotation': ['base'],
  'explorer': ['base'],
  'study': ['puzzles', 'annotation', 'explorer'],
  'editor': ['base'],
  'collection': ['paper'],
  'history': ['base'],
  'players': ['base'],
}
if online
  model_folders += {'online': ['play', 'setup']}
endif
model_folders += {'router': model_folders.keys()}

model_deps = {}
foreach folder, uses : model_folders
  deps = folder == 'online' ? [session_dep] : [collection_dep, math_dep]
  foreach used : uses
    deps += model_deps[used]
  endforeach
  subdir(folder)
  model_deps += {
    folder: declare_dependency(
      link_with: static_library('boards-models-' + folder, sources, dependencies: deps),
      include_directories: folder,
      dependencies: deps,
    ),
  }
endforeach
