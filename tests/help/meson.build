# The part of the help viewer that needs no GTK.
help_model_dep = declare_dependency(
  sources: files('../../src/ui/help/boards-scene.c'),
  include_directories: include_directories('../../src/ui/help'),
  dependencies: registry_dep,
)

foreach name : ['help']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: help_model_dep),
    suite: 'help',
    kwargs: glib_test,
  )
endforeach
