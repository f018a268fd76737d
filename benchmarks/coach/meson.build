# Other people's game files are not part of this repository. It is skipped without this one.
championship = meson.project_source_root() / '../shared/data/pdn/campionato-assoluto-2005.pdn'

benchmark(
  'review',
  executable('bench-review', 'bench-review.c', dependencies: collection_dep),
  args: [championship],
  env: uninstalled_env,
  depends: italian_tables,
  suite: 'coach',
  timeout: 1800,
  verbose: true,
)
