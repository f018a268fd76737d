foreach name : ['loader']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: formats_helpers),
    suite: 'collection',
    kwargs: glib_test,
  )
endforeach
