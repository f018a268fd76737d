homework_lib = static_library(
  'boards-homework',
  files(
    'boards-homework-item.c',
    'boards-homework-reader.c',
    'boards-homework-store.c',
    'boards-homework.c',
    'boards-results-csv.c',
    'boards-results.c',
    'boards-solutions.c',
    'boards-text-line.c',
  ),
  dependencies: collection_dep,
)

homework_dep = declare_dependency(
  link_with: homework_lib,
  include_directories: include_directories('.'),
  dependencies: collection_dep,
)
