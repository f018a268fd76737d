coach_fixture = static_library(
  'coach-fixture',
  'coach-fixture.c',
  'goal-oracle.c',
  dependencies: [coach_dep, registry_dep],
)

foreach part : ['advice', 'analyst', 'attempt', 'course', 'other-game', 'review']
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
