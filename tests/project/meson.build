foreach name : ['command-line', 'desktop-files', 'flatpak-manifest', 'translations']
  test(
    name,
    python,
    args: [run_unittest, files('test_' + name.underscorify() + '.py')],
    suite: 'project',
    kwargs: python_test,
  )
endforeach
