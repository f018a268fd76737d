qk_fixture = static_library('qk-fixture', 'qk-fixture.c', dependencies: queen_knight_dep)

foreach part : ['engine', 'notation', 'rules', 'solution', 'teaching']
  name = 'queen-knight-' + part
  test(
    name,
    executable(
      'test-' + name,
      f'test-@name@.c',
      link_with: qk_fixture,
      dependencies: queen_knight_dep,
    ),
    suite: 'queen-knight',
    kwargs: glib_test,
  )
endforeach
