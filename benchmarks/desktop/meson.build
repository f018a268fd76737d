benchmark(
  'desktop',
  python,
  args: files('desktop_benchmark.py'),
  env: python_env,
  timeout: 900,
)
