formats_helpers = static_library('formats-helpers', 'helpers.c', dependencies: formats_dep)

foreach name : ['store']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), link_with: formats_helpers, dependencies: formats_dep),
    suite: 'formats',
    kwargs: glib_test,
  )
endforeach
