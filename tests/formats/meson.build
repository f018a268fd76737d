formats_helpers = declare_dependency(
  link_with: static_library(
    'formats-helpers',
    'fuzz-targets.c',
    'helpers.c',
    dependencies: collection_dep,
  ),
  dependencies: [collection_dep, seeded_fuzz_dep],
)

names = [
  'file-commands',
  'fuzz',

  'published',
  'reader',
  'reference',
  'decoded-text',
  'writer',
]

foreach name : names
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: formats_helpers),
    depends: boards_cli,
    suite: 'formats',
    kwargs: glib_test,
  )
endforeach

# tests/fuzz/run builds these, with clang.
foreach target : ['pdn', 'pgn', 'fen']
  executable(
    'fuzz-' + target,
    fuzz_main,
    c_args: '-DFUZZ_TARGET=fuzz_' + target,
    link_args: '-fsanitize=fuzzer',
    dependencies: formats_helpers,
    build_by_default: false,
  )
endforeach
