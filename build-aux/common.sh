# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Sourced by the scripts in build-aux and .ci.

set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$(realpath -m "${BOARDS_BUILD_DIR:-$source_dir/_build}")

# Distributions install Python modules for their own interpreter, which need not be first on PATH.
python=/usr/bin/python3

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "${0##*/}: $*"
  exit 1
}

# Prints the comment at the top of the script if the first argument asks for help.
offer_help() {
  if [[ ${1:-} == --help || ${1:-} == -h ]]; then
    sed -n '3,/^$/s/^# \?//p' "$0"
    exit 0
  fi
}

is_present() {
  case $1 in
    pc:*) pkg-config --exists "${1#pc:}" 2>/dev/null ;;
    py:*) "$python" -c "import importlib.util as u; exit(not u.find_spec('${1#py:}'))" 2>/dev/null ;;
    /*) (shopt -s globstar && compgen -G "$1" >/dev/null) ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif is_present sudo; then
    sudo "$@"
  else
    die "there is no sudo here. Run this as root, then try again: $*"
  fi
}

# require PURPOSE...: installs what dependencies.txt lists for each purpose, where it is missing.
require() {
  local manager purpose probe apt dnf pacman
  local -a missing=()

  for manager in apt-get dnf pacman ''; do
    is_present "$manager" && break
  done

  while read -r purpose probe apt dnf pacman; do
    [[ -n $purpose && " $* " == *" $purpose "* ]] || continue
    is_present "$probe" && continue
    case $manager in
      dnf) [[ $dnf == - ]] || missing+=("$dnf") ;;
      pacman) [[ $pacman == - ]] || missing+=("$pacman") ;;
      *) [[ $apt == - ]] || missing+=("$apt") ;;
    esac
  done <"$source_dir/build-aux/dependencies.txt"

  ((${#missing[@]} > 0)) || return 0
  mapfile -t missing < <(printf '%s\n' "${missing[@]}" | sort -u)
  [[ -n $manager ]] || die "install what Debian calls these, then try again: ${missing[*]}"

  say "Installing with $manager: ${missing[*]}"
  case $manager in
    apt-get)
      # One unreachable source fails the update, yet the others may have all that is wanted.
      as_root apt-get update -qq || true
      as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}"
      ;;
    dnf) as_root dnf install -y "${missing[@]}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
  esac >&2
}

# configure [-DOPTION=VALUE...]: sets up $build_dir, or refreshes it so that new tests are found.
configure() {
  if [[ ! -f $build_dir/build.ninja ]]; then
    meson setup "$@" "$build_dir" "$source_dir"
  else
    meson setup --reconfigure "$@" "$build_dir" "$source_dir" | sed -n '/WARNING\|ERROR/p'
  fi
}

# Builds the programs. A new build folder leaves the tests out, to be ready sooner.
build() {
  [[ -f $build_dir/build.ninja ]] || configure -Dtests=false
  ninja -C "$build_dir"
}

# run_with_harness SCRIPT [ARGUMENT...]: runs Python that drives the window.
run_with_harness() {
  BOARDS_BUILD_DIR=$build_dir PYTHONPATH=$source_dir/tests/window:$source_dir/tests/online \
    "$python" -B "$@"
}
