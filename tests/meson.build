sanitizer_env = {
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'leaks.supp',
  ),
  # ThreadSanitizer cannot see GLib's own locks, so it must not judge what GLib does under them.
  'TSAN_OPTIONS': 'halt_on_error=1:ignore_noninstrumented_modules=1:suppressions="@0@"'.format(
    meson.current_source_dir() / 'races.supp',
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# Without a system bus, no test announces or seeks a host on the real network.
common_env = uninstalled_env + sanitizer_env + {'DBUS_SYSTEM_BUS_ADDRESS': 'unix:path=/nonexistent'}

test_env = environment(common_env)
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('G_DEBUG', 'fatal-warnings,gc-friendly')
test_env.set('GSETTINGS_BACKEND', 'memory')
test_env.set('GIO_USE_VFS', 'local')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('BOARDS_CLI', boards_cli.full_path())
# Other people's game files are not part of this repository. Tests that want them skip without.
reference_data = meson.project_source_root() / '..' / 'shared' / 'data'
test_env.set('BOARDS_REFERENCE_DATA', reference_data)

# What every GLib test passes to test().
glib_test = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 300}

# For a test with G_TEST_OPTION_ISOLATE_DIRS or widgets, whose suppressions need whole stacks
isolated_env = test_env
isolated_env.set('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')
isolated_test = glib_test + {'env': isolated_env}

# The distribution's own Python has pyatspi. Another that comes first on PATH may not.
python = find_program('/usr/bin/python3', 'python3')
python_env = environment(common_env)
python_env.set('BOARDS_BUILD_DIR', meson.project_build_root())
python_env.set('BOARDS_CLI', boards_cli.full_path())
python_env.set('BOARDS_REFERENCE_DATA', reference_data)
python_env.set(
  'PYTHONPATH',
  meson.current_source_dir() / 'window',
  meson.current_source_dir() / 'online',
)
python_env.set('PYTHONDONTWRITEBYTECODE', '1')
python_test = {'env': python_env, 'protocol': 'tap', 'timeout': 900}
run_unittest = files('run_unittest.py')

# For a GLib test that makes widgets:
# test('name', python, args: [with_desktop, executable(...)], kwargs: widget_test)
with_desktop = files('window/with_desktop.py')
widget_test = {'env': isolated_env, 'protocol': 'tap', 'timeout': 300}

subdir('fuzz')
subdir('core')
subdir('queen-knight')
subdir('italian')
subdir('help')
subdir('formats')
subdir('storage')
subdir('collection')
subdir('coach')
subdir('speech')
subdir('cli')
if online
  subdir('online')
endif
subdir('models')
subdir('homework')
if online
  subdir('tournament')
  subdir('discovery')
endif
subdir('ui')
subdir('window')
subdir('project')
