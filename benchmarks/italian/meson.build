italian_benchmark = {
  'env': uninstalled_env,
  'depends': [boards_cli, italian_tables],
  'suite': 'italian',
  'timeout': 3600,
  'verbose': true,
}
quoted_cli = '"@0@"'.format(boards_cli.full_path())

benchmark(
  'perft',
  executable('perft', 'perft.c', dependencies: gio_dep),
  args: [quoted_cli + ' perft'],
  kwargs: italian_benchmark,
)

benchmark(
  'search',
  executable('search', 'search.c', dependencies: italian_dep),
  kwargs: italian_benchmark,
)

benchmark(
  'check-tables',
  executable(
    'check-tables',
    'check-tables.c',
    include_directories: include_directories('../../tests/italian'),
    link_with: italian_fixtures,
    dependencies: italian_dep,
  ),
  kwargs: italian_benchmark,
)

italian_match = executable(
  'match',
  files('hub-player.c', 'match-score.c', 'match.c'),
  dependencies: [italian_tool_dep, math_dep],
)
hub_engine = quoted_cli + ' engine'

matches = {
  'peer': ['--min-score=75', '--max-losses=2'],
  'release': ['--numbered', '--games=348', '--min-score=60'],
  'level-1': ['--first-params=level=1', '--second=random', '--games=1000', '--max-score=85'],
}
foreach level : [2, 3, 4, 5, 6]
  matches += {
    'level-@0@'.format(level): [
      '--first-params=level=@0@'.format(level),
      '--first-limit=move-time=0.2',
      '--second=' + hub_engine,
      '--second-params=level=@0@'.format(level - 1),
      '--second-limit=move-time=0.2',
      '--games=@0@'.format(level == 6 ? 60 : 200),
      '--min-score=70',
    ],
  }
endforeach

benchmark(
  'clock',
  italian_match,
  args: [
    ['--first=' + hub_engine, '--first-clock=1'],
    ['--second=' + hub_engine, '--second-limit=move-time=0.02'],
    '--jobs=8',
  ],
  kwargs: italian_benchmark,
)

foreach name, arguments : matches
  benchmark(
    name,
    italian_match,
    args: ['--first=' + hub_engine, '--jobs=2', arguments],
    kwargs: italian_benchmark,
  )
endforeach
