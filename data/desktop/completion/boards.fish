# SPDX-License-Identifier: GPL-3.0-or-later

complete -c boards -l game -xa 'italian queen-knight' -d 'The game'
complete -c boards -l player -x -d 'Who is playing'
complete -c boards -l position -x -d 'Start a new game from this position'
complete -c boards -l encoding -xa 'UTF-8 UTF-16LE windows-1250 windows-1251 windows-1252 cp850 macintosh' -d 'The encoding of the file'
complete -c boards -l version -d 'Print the version'
complete -c boards -l help -d 'List the options'
