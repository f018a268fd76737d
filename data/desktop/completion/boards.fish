# SPDX-License-Identifier: GPL-3.0-or-later

complete -c boards -l game -xa 'italian queen-knight' -d 'The game'
complete -c boards -l position -x -d 'Start a new game from this position'
complete -c boards -l version -d 'Print the version'
complete -c boards -l help -d 'List the options'
