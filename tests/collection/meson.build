collection_helpers = declare_dependency(
  link_with: static_library(
    'collection-helpers',
    'collection-helpers.c',
    include_directories: include_directories('../storage'),
    dependencies: storage_helpers,
  ),
  include_directories: include_directories('../storage'),
  dependencies: storage_helpers,
)

foreach name : ['collection', 'commands', 'exploration', 'loader', 'query', 'random-edits']
  test(
    name,
    executable('test-' + name, f'test-@name@.c', dependencies: collection_helpers),
    depends: boards_cli,
    suite: 'collection',
    kwargs: isolated_test,
  )
endforeach
