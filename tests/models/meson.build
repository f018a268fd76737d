model_fixture_deps = [model_deps['router'], fixtures_dep, storage_helpers]
model_fixture = declare_dependency(
  link_with: static_library(
    'model-fixture',
    'model-fixture.c',
    include_directories: include_directories('../storage'),
    dependencies: model_fixture_deps,
  ),
  include_directories: include_directories('../storage'),
  dependencies: model_fixture_deps,
)

names = [
  'annotation-model',
  'annotation-random',
  'collection-model',
  'document-model',
  'date',
  'editor-model',
  'endgame-model',
  'explorer-model',
  'game-card-model',
  'history-model',
  'launch',
  'lesson-model',
  'loading-model',
  'local-match-model',
  'navigator',
  'players',
  'print-model',
  'properties',
  'puzzle-model',
  'random-use',
  'reading',
  'review-model',
  'rewards',
  'router',
  'setup-model',
  'speech',
  'study-model',
  'tags-model',
  'time-warning',
]
online_names = online ? ['lobby-models', 'online-models'] : []

# Run by hand, test-random-use takes a new seed each time.
seeded_test = isolated_test + {'args': ['--tap', '--seed=R02Sad41e0e78bddd70d1ddd3ec748c3be05']}

foreach name : names + online_names
  more = name in online_names ? ['online-fixture.c'] : []
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), more, dependencies: model_fixture),
    depends: compiled_schemas,
    suite: 'models',
    kwargs: seeded_test,
  )
endforeach
