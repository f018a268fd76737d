queen_knight_dep = disabler()
