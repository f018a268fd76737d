# Each test_*.py is a test with a desktop of its own. build-aux/test finds a new one by itself;
# otherwise run “meson setup --reconfigure”.
listing = run_command('find', meson.current_source_dir(), '-name', 'test_*.py', check: true)

foreach file : listing.stdout().strip().split('\n')
  if file != '' and (online or not file.contains('/test_online'))
    test(
      import('fs').stem(file).substring(5).replace('_', '-'),
      python,
      args: [run_unittest, file],
      suite: 'window',
      # The slowest tests start first, so that no core is left idle at the end.
      priority: 1,
      kwargs: python_test,
    )
  endif
endforeach
