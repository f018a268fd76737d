queen_knight_lib = static_library(
  'boards-queen-knight',
  files(
    'boards-queen-knight-board.c',
    'boards-queen-knight-coaching.c',
    'boards-queen-knight-course.c',
    'boards-queen-knight-engine.c',
    'boards-queen-knight-help.c',
    'boards-queen-knight-notation.c',
    'boards-queen-knight-puzzles.c',
    'boards-queen-knight-rules.c',
    'boards-queen-knight-solution.c',
    'boards-queen-knight-teaching.c',
  ),
  dependencies: core_dep,
)

queen_knight_dep = declare_dependency(
  link_with: queen_knight_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
