project_tests = ['command-line', 'desktop-files', 'docs', 'flatpak-manifest', 'templates', 'translations']
if online
  project_tests += 'service'
endif

foreach name : project_tests
  test(
    name,
    python,
    args: [run_unittest, files('test_' + name.underscorify() + '.py')],
    suite: 'project',
    kwargs: python_test,
  )
endforeach
