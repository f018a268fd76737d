test_env = environment(uninstalled_env)
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('G_TEST_BUILDDIR', meson.current_build_dir())
test_env.set('G_DEBUG', 'fatal-warnings,gc-friendly')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:print_stacktrace=1')
test_env.set('TSAN_OPTIONS', 'halt_on_error=1')
test_env.set('GSETTINGS_BACKEND', 'memory')
test_env.set('GIO_USE_VFS', 'local')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')
test_env.set('BOARDS_CLI', boards_cli.full_path())
# Other people's game files are not part of this repository. Tests that want them skip without.
test_env.set('BOARDS_REFERENCE_DATA', meson.project_source_root() / '..' / 'shared' / 'data')

# What every GLib test passes to test().
glib_test = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 300}

subdir('core')
subdir('queen-knight')
subdir('italian')
subdir('help')
subdir('formats')
subdir('cli')
subdir('ui')
subdir('window')
subdir('project')
