# The viewer reads a diagram without GTK, so this test shares that code and needs no display.
test(
  'help',
  executable(
    'test-help',
    'test-help.c',
    '../../src/ui/dialogs/help/boards-parsed-diagram.c',
    include_directories: '../../src/ui/dialogs/help',
    dependencies: registry_dep,
  ),
  suite: 'help',
  kwargs: glib_test,
)
