# The viewer reads a diagram without GTK, so this test shares that code and needs no display.
test(
  'help',
  executable(
    'test-help',
    'test-help.c',
    '../../src/ui/help/boards-scene.c',
    include_directories: '../../src/ui/help',
    dependencies: registry_dep,
  ),
  suite: 'help',
  kwargs: glib_test,
)
