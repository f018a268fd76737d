test(
  'position-commands',
  executable('test-position-commands', 'test-position-commands.c', dependencies: gio_dep),
  depends: boards_cli,
  suite: 'cli',
  kwargs: glib_test,
)
