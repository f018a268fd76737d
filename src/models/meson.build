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
  'homework': ['puzzles'],
}
other_deps = {'homework': [homework_dep]}
if online
  other_deps += {'tournament': [session_dep, tournament_dep], 'online': [discovery_dep]}
  model_folders += {'tournament': ['paper', 'setup'], 'online': ['play', 'tournament', 'homework']}
endif
model_folders += {'router': model_folders.keys()}

model_deps = {}
foreach folder, uses : model_folders
  deps = [collection_dep, math_dep] + other_deps.get(folder, [])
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
