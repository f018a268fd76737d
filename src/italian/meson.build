italian_dep = disabler()
