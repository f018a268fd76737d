# SPDX-License-Identifier: GPL-3.0-or-later

function __boards_cli_commands
    boards-cli --help | string replace -rf '^  ([a-z]+) +(?:(?:\[?[A-Z]{2,}[].]*|--[a-z]+) +)*(.*)' '$1\t$2'
end

set -l takes_position '__fish_seen_subcommand_from moves perft best solve'
set -l takes_game "$takes_position tables online"
set -l takes_level '__fish_seen_subcommand_from best'
set -l takes_name '__fish_seen_subcommand_from online'
set -l takes_file '__fish_seen_subcommand_from check convert search explore annotate'
set -l converts '__fish_seen_subcommand_from convert'
set -l annotates '__fish_seen_subcommand_from annotate'
set -l searches '__fish_seen_subcommand_from search'
set -l makes_tables '__fish_seen_subcommand_from tables'
set -l thinks "$takes_level online"

complete -c boards-cli -n __fish_use_subcommand -fa '(__boards_cli_commands)'
complete -c boards-cli -n __fish_use_subcommand -l version -d 'Print the version'
complete -c boards-cli -l help -d 'List the commands or options'
complete -c boards-cli -n $takes_position -fa start
complete -c boards-cli -n $takes_game -l game -xa 'italian queen-knight' -d 'The game'
complete -c boards-cli -n $takes_level -l level -xa '1 2 3 4 5 6 gentle perfect' -d 'The level of the Robot'
complete -c boards-cli -n $thinks -l time -x -d 'Thinking time for one move'
complete -c boards-cli -n $takes_file -l encoding -xa 'UTF-8 UTF-16LE windows-1250 windows-1251 windows-1252 cp850 macintosh' -d 'The encoding of the file'
complete -c boards-cli -n $converts -l flat -d 'Write no variation inside another'
complete -c boards-cli -n $annotates -l deep -d 'Look deeper'
complete -c boards-cli -n $searches -l player -x -d 'Part of the name of either player'
complete -c boards-cli -n $searches -l result -xa '1-0 0-1 1/2-1/2 0-0' -d 'The result'
complete -c boards-cli -n $searches -l opening -x -d 'The number of an opening'
complete -c boards-cli -n $searches -l position -x -d 'A position on the main line'
complete -c boards-cli -n $searches -l unique -d 'Leave out repeats of a game'
complete -c boards-cli -n $makes_tables -l pieces -xa '5 6' -d 'The most pieces in an ending'
complete -c boards-cli -n $takes_name -f
complete -c boards-cli -n $takes_name -l name -x -d 'The nickname'
complete -c boards-cli -n $takes_name -l tournament -d 'Enter the tournament of the server'
