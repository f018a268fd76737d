# SPDX-License-Identifier: GPL-3.0-or-later

function __boards_cli_commands
    boards-cli --help | string replace -rf '^  ([a-z]+) +(?:\[?[A-Z]{2,}[].]* +)*(.*)' '$1\t$2'
end

set -l takes_position '__fish_seen_subcommand_from moves perft best solve'
set -l takes_game "$takes_position tables"
set -l thinks '__fish_seen_subcommand_from best'

complete -c boards-cli -n __fish_use_subcommand -fa '(__boards_cli_commands)'
complete -c boards-cli -n __fish_use_subcommand -l version -d 'Print the version'
complete -c boards-cli -l help -d 'List the commands or options'
complete -c boards-cli -n $takes_position -fa start
complete -c boards-cli -n $takes_game -l game -xa 'italian queen-knight' -d 'The game'
complete -c boards-cli -n $thinks -l level -xa '1 2 3 4 5 6 gentle perfect' -d 'The level of the Robot'
complete -c boards-cli -n $thinks -l time -x -d 'Thinking time for one move'
