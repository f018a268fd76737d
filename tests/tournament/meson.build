tournament_fixture = declare_dependency(
  link_with: static_library(
    'tournament-fixture',
    'tournament-fixture.c',
    dependencies: [tournament_dep, fixtures_dep],
  ),
  dependencies: [tournament_dep, fixtures_dep],
)

foreach name : ['matching', 'pairings', 'tournament']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: tournament_fixture),
    suite: 'tournament',
    kwargs: glib_test,
  )
endforeach

test(
  'tournament-models',
  executable(
    'test-tournament-models',
    'test-tournament-models.c',
    include_directories: include_directories('../models'),
    dependencies: model_fixture,
  ),
  depends: compiled_schemas,
  suite: 'tournament',
  kwargs: isolated_test,
)
