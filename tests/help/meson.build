foreach name : ['help', 'tables-job']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [storage_dep, fixtures_dep])
  test(name, program, suite: 'help', kwargs: glib_test)
endforeach
