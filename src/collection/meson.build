collection_lib = static_library(
  'boards-collection',
  files(
    'boards-collection.c',
    'boards-collection-job.c',
    'boards-contents.c',
    'boards-contents-edit.c',
    'boards-edit-plan.c',
    'boards-entry-list.c',
    'boards-exploration.c',
    'boards-file-entry.c',
    'boards-file-text.c',
    'boards-filter.c',
    'boards-fold.c',
    'boards-game-text.c',
    'boards-loader.c',
    'boards-main-line.c',
    'boards-query.c',
  ),
  dependencies: [storage_dep, icu_deps],
)

collection_dep = declare_dependency(
  link_with: collection_lib,
  include_directories: include_directories('.'),
  dependencies: storage_dep,
)
