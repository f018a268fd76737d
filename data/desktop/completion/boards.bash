# SPDX-License-Identifier: GPL-3.0-or-later
# Completion for all three programs. Commands and options come from --help, so none is missed.

_boards() {
  local program=$1 word=$2 previous=$3 command='' words=''

  # Bash splits --game=italian into three words.
  if [[ $word == = ]]; then
    word=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  [[ $program == *-cli ]] && ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}

  if [[ $previous == --game ]]; then
    words='italian queen-knight'
  elif [[ $previous == --level ]]; then
    words='1 2 3 4 5 6 gentle perfect'
  elif [[ $previous == --pieces ]]; then
    words='5 6'
  elif [[ $previous == --result ]]; then
    words='1-0 0-1 1/2-1/2 0-0'
  elif [[ $previous == --encoding ]]; then
    words='UTF-8 UTF-16LE windows-1250 windows-1251 windows-1252 cp850 macintosh'
  elif [[ $previous == --tournament && $program == *-server ]]; then
    words='round-robin swiss'
  elif [[ $previous == --listen ]]; then
    words='127.0.0.1 0.0.0.0'
  elif [[ $word == -* && $program == *-cli && -z $command ]]; then
    words='--help --version'
  elif [[ $word == -* ]]; then
    words=$("$program" ${command:+"$command"} --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]*')
  elif [[ $program == *-cli && -z $command ]]; then
    words=$("$program" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
  elif [[ $previous != --time && $command =~ ^(moves|perft|best|solve)$ ]]; then
    words=start
  fi

  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# Where the function offers nothing, Bash offers files.
complete -o default -F _boards boards boards-cli boards-server
