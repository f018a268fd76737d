storage_deps = [formats_dep, coach_dep]

storage_lib = static_library(
  'boards-storage',
  files(
    'boards-autosave.c',
    'boards-best-stars.c',
    'boards-choices.c',
    'boards-disk.c',
    'boards-history-entry.c',
    'boards-profile.c',
    'boards-profiles.c',
    'boards-puzzle-stars.c',
    'boards-recent-files.c',
    'boards-save-file.c',
    'boards-saved-match.c',
    'boards-settings.c',
    'boards-store.c',
    'boards-tables-job.c',
    'boards-text-file.c',
    'boards-trash.c',
    'boards-unsaved-folder.c',
    'boards-unsaved-game.c',
    'boards-wins.c',
  ),
  dependencies: storage_deps,
)

storage_dep = declare_dependency(
  link_with: storage_lib,
  include_directories: include_directories('.'),
  dependencies: storage_deps,
)
