foreach name : ['layout', 'move-input', 'move-list-text', 'pagination', 'panel-columns', 'resources']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [ui_dep, fixtures_dep])
  test(name, python, args: [with_desktop, program], suite: 'ui', kwargs: widget_test)
endforeach

foreach name : ['arrangement', 'scroll-steps']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: ui_dep), suite: 'ui', kwargs: glib_test)
endforeach

foreach name : ['contrast', 'coordinates']
  program = executable(
    'test-' + name,
    ['test-' + name + '.c', 'rendering.c'],
    dependencies: [ui_dep, fixtures_dep],
  )
  test(name, python, args: [with_desktop, program], suite: 'ui', kwargs: widget_test)
endforeach
