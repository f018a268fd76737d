online_helpers = declare_dependency(
  link_with: static_library(
    'online-helpers',
    'fuzz-targets.c',
    'helpers.c',
    'host-fixture.c',
    dependencies: [client_dep, server_dep, fixtures_dep],
  ),
  dependencies: [client_dep, server_dep, fixtures_dep, seeded_fuzz_dep],
)

names = [
  'address',
  'output-buffer',
  'client',
  'club',
  'connection',
  'fuzz',
  'server-thread',
  'json',
  'listing',
  'net-error',
  'protocol',
  'referee',
  'online-match',
  'request',
  'room-state',
]

foreach name : names
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: online_helpers),
    suite: 'online',
    kwargs: glib_test,
  )
endforeach

test(
  'session',
  executable('test-session', 'test-session.c', dependencies: [online_helpers, session_dep]),
  depends: compiled_schemas,
  suite: 'online',
  kwargs: isolated_test,
)

names = [
  'churn',
  'handouts',
  'listener',
  'limits',
  'pairing',
  'people',
  'play',
  'robot',
  'rounds',
  'storage',
  'tls',
  'unattended',
]

foreach name : names
  test(
    name,
    python,
    args: [run_unittest, files('test_@0@.py'.format(name))],
    depends: [boards_cli, boards_server],
    suite: 'online',
    kwargs: python_test,
  )
endforeach

# tests/fuzz/run builds these, with clang.
foreach target : ['referee', 'reply', 'request']
  executable(
    'fuzz-' + target,
    fuzz_main,
    c_args: '-DFUZZ_TARGET=fuzz_' + target,
    link_args: '-fsanitize=fuzzer',
    dependencies: online_helpers,
    build_by_default: false,
  )
endforeach
