discovery_tool = executable('discovery-tool', 'discovery-tool.c', dependencies: discovery_dep)

test(
  'discovery',
  python,
  args: [run_unittest, files('test_discovery.py')],
  depends: discovery_tool,
  suite: 'online',
  kwargs: python_test,
)
