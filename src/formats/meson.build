formats_lib = static_library(
  'boards-formats',
  files(
    'boards-decoded-text.c',
    'boards-diagnostic.c',
    'boards-escape.c',
    'boards-guess.c',
    'boards-line-builder.c',
    'boards-lookahead.c',
    'boards-movetext.c',
    'boards-reader.c',
    'boards-scan.c',
    'boards-shorthand.c',
    'boards-tag-section.c',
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
