speech_fixture = static_library('speech-fixture', 'mock-speechd.c', 'scratch.c', dependencies: gio_dep)

foreach name : ['real-speechd', 'speechd', 'spoken-text', 'voice']
  program = executable(
    'test-' + name,
    f'test-@name@.c',
    link_with: speech_fixture,
    include_directories: config_inc,
    dependencies: speech_dep,
  )
  test(name, program, suite: 'speech', kwargs: glib_test)
endforeach

program = executable(
  'test-read-aloud',
  'test-read-aloud.c',
  link_with: speech_fixture,
  dependencies: ui_dep,
)
test('read-aloud-widgets', python, args: [with_desktop, program], suite: 'ui', kwargs: widget_test)
