models_dep = declare_dependency(
  include_directories: include_directories('../models'),
  dependencies: model_fixture,
)
homework_fixture = declare_dependency(
  link_with: static_library('homework-fixture', 'homework-fixture.c', dependencies: models_dep),
  dependencies: models_dep,
)

foreach name : ['classroom', 'homework-model', 'homework-reader', 'results']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: homework_fixture),
    depends: [compiled_schemas, italian_tables],
    suite: 'homework',
    kwargs: isolated_test,
  )
endforeach
