italian_fixtures = static_library(
  'italian-fixtures',
  files('italian-fixtures.c', 'reference-moves.c', 'table-check.c'),
  dependencies: italian_dep,
)

foreach name : [
  'data',
  'engine',
  'hub',
  'moves',
  'notation',
  'refusal',
  'rules',
  'runs',
  'slices',
  'tables',
]
  test(
    'italian-' + name,
    executable(
      'test-italian-' + name,
      'test-italian-@0@.c'.format(name),
      link_with: italian_fixtures,
      dependencies: italian_dep,
    ),
    depends: [boards_cli, italian_tables],
    suite: 'italian',
    kwargs: glib_test,
  )
endforeach
