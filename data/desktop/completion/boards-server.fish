# SPDX-License-Identifier: GPL-3.0-or-later

complete -c boards-server -f
complete -c boards-server -l listen -xa '127.0.0.1 0.0.0.0' -d 'The IP address to listen on'
complete -c boards-server -l port -x -d 'The port, or 0 for any that is free'
complete -c boards-server -l data -xa '(__fish_complete_directories)' -d 'The folder to keep the games in'
complete -c boards-server -l certificate -rF -d 'The certificate for an encrypted connection'
complete -c boards-server -l key -rF -d 'The private key of the certificate'
complete -c boards-server -l behind-proxy -d 'Let a proxy say where each player is from'
complete -c boards-server -l max-connections -x -d 'How many players may be connected'
complete -c boards-server -l max-per-address -x -d 'How many players may share one address'
complete -c boards-server -l away-time -x -d 'How long a player may stay away'
complete -c boards-server -l silence-time -x -d 'How long a silent connection is kept'
complete -c boards-server -l version -d 'Print the version'
complete -c boards-server -l help -d 'List the options'
