coach_lib = static_library(
  'boards-coach',
  files(
    'boards-advice.c',
    'boards-analyst.c',
    'boards-appraisal.c',
    'boards-attempt-text.c',
    'boards-attempt.c',
    'boards-endgame-finder.c',
    'boards-endgame-play.c',
    'boards-exchange.c',
    'boards-goal-search.c',
    'boards-judge.c',
    'boards-line-show.c',
    'boards-parsed-diagram.c',
    'boards-parsed-puzzle.c',
    'boards-review-lines.c',
    'boards-review-notes.c',
    'boards-review-text.c',
    'boards-review.c',
    'boards-solution-tree.c',
    'boards-stored-review.c',
    'boards-win-length.c',
  ),
  dependencies: [core_dep, math_dep],
)

coach_dep = declare_dependency(
  link_with: coach_lib,
  include_directories: include_directories('.'),
  dependencies: [core_dep, math_dep],
)
