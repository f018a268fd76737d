storage_helpers = declare_dependency(
  link_with: static_library(
    'storage-helpers',
    'storage-helpers.c',
    include_directories: include_directories('../formats'),
    dependencies: [formats_helpers, storage_dep],
  ),
  include_directories: include_directories('../formats'),
  dependencies: [formats_helpers, storage_dep],
)

foreach name : ['autosave', 'disk', 'released-home', 'settings', 'store']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: storage_helpers),
    depends: compiled_schemas,
    suite: 'storage',
    kwargs: isolated_test,
  )
endforeach
