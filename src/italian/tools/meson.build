italian_make_tables = executable(
  'make-tables',
  'make-tables.c',
  include_directories: include_directories('..'),
  link_with: italian_tables_lib,
  dependencies: core_dep,
)

# The other tools make the files in ../data. docs/reference/engine.md gives the commands.
italian_tool_dep = declare_dependency(
  link_with: static_library('italian-tool', 'openings.c', 'tool.c', dependencies: italian_dep),
  include_directories: include_directories('.'),
  dependencies: italian_dep,
)

# Fused multiplications would round differently from one processor to the next. The other two flags
# let the compiler use vector instructions.
training_args = cc.get_supported_arguments(
  '-ffp-contract=off',
  '-fno-math-errno',
  '-fno-trapping-math',
)

executable(
  'self-play',
  'self-play.c',
  c_args: training_args,
  dependencies: [italian_tool_dep, math_dep],
)

executable(
  'train',
  files('optimizer.c', 'train.c'),
  c_args: [italian_args, training_args],
  override_options: italian_options,
  dependencies: [italian_tool_dep, math_dep],
)

executable('make-book', 'make-book.c', dependencies: italian_tool_dep)

executable(
  'find-puzzles',
  files('find-puzzles.c', 'puzzle-difficulty.c', 'puzzle-solution.c'),
  override_options: italian_options,
  dependencies: italian_tool_dep,
)
