fixtures_dep = declare_dependency(
  link_with: static_library('fixtures', 'fixtures.c', 'slow-storage.c', dependencies: registry_dep),
  include_directories: include_directories('.'),
  dependencies: registry_dep,
)

foreach name : ['clock', 'comment', 'game', 'glyphs', 'match', 'outcome', 'match-data', 'selection', 'setup', 'text']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: fixtures_dep),
    suite: 'core',
    kwargs: glib_test,
  )
endforeach

test(
  'opening',
  executable('test-opening', 'test-opening.c', dependencies: [fixtures_dep, formats_dep]),
  suite: 'core',
  kwargs: glib_test,
)
