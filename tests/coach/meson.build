coach_fixture = static_library(
  'coach-fixture',
  'coach-fixture.c',
  'goal-oracle.c',
  dependencies: [coach_dep, registry_dep],
)

parts = ['advice', 'analyst', 'attempt', 'course', 'other-game', 'review', 'review-loss']
parts += ['endgame-finder', 'endgame-play']

foreach part : parts
  test(
    part,
    executable(
      'test-' + part,
      f'test-@part@.c',
      link_with: coach_fixture,
      dependencies: [coach_dep, registry_dep],
    ),
    suite: 'coach',
    kwargs: isolated_test,
  )
endforeach

test(
  'review-notes',
  executable(
    'test-review-notes',
    'test-review-notes.c',
    include_directories: include_directories('../formats'),
    dependencies: formats_helpers,
  ),
  suite: 'coach',
  kwargs: isolated_test,
)
