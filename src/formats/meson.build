formats_lib = static_library(
  'boards-formats',
  files(
    'boards-disk.c',
    'boards-encoding.c',
    'boards-entry.c',
    'boards-escape.c',
    'boards-header.c',
    'boards-history-entry.c',
    'boards-loader.c',
    'boards-lookahead.c',
    'boards-movetext.c',
    'boards-notice.c',
    'boards-reader.c',
    'boards-saved-match.c',
    'boards-scan.c',
    'boards-slot.c',
    'boards-source.c',
    'boards-store.c',
    'boards-tags.c',
    'boards-token.c',
    'boards-writer.c',
  ),
  dependencies: registry_dep,
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: include_directories('.'),
  dependencies: registry_dep,
)
