match = executable('match', 'match.c', 'hub-player.c', dependencies: [italian_dep, math_dep])
