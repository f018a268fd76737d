foreach name : ['saved-match']
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      include_directories: include_directories('../formats'),
      dependencies: formats_helpers,
    ),
    suite: 'storage',
    kwargs: isolated_test,
  )
endforeach
