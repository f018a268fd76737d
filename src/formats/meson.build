formats_lib = static_library(
  'boards-formats',
  files(
    'boards-encoding.c',
    'boards-file-entry.c',
    'boards-escape.c',
    'boards-tag-section.c',
    'boards-lookahead.c',
    'boards-movetext.c',
    'boards-diagnostic.c',
    'boards-reader.c',
    'boards-scan.c',
    'boards-decoded-text.c',
    'boards-tags.c',
    'boards-token.c',
    'boards-writer.c',
  ),
  dependencies: [registry_dep, icu_deps],
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: include_directories('.'),
  dependencies: registry_dep,
)
