# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Sourced after common.sh. Points builds at the libraries of GNOME 50, fetching them once.

gnome_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/boards/gnome-50

# The last line is what the pkg-config files of the others ask for and do not bring.
gnome_packages=(
  gtk4=4.22 libadwaita=1.9 librsvg=2.62 icu adwaita-icon-theme
  libsoup=3.6 json-glib=1.10 libsqlite glib-networking
  expat glib liblzma-devel libxml2-devel xorg-xorgproto zlib
)

if [[ $(cat "$gnome_prefix/complete" 2>/dev/null) != "${gnome_packages[*]}" ]]; then
  is_present micromamba || die "the GNOME 50 libraries are installed with micromamba, which is missing."
  say "Installing the GNOME 50 libraries from conda-forge in $gnome_prefix"
  rm -rf "$gnome_prefix"
  micromamba create --yes --quiet --prefix "$gnome_prefix" --override-channels -c conda-forge \
    "${gnome_packages[@]}"
  "$gnome_prefix/bin/glib-compile-schemas" "$gnome_prefix/share/glib-2.0/schemas"
  echo "${gnome_packages[*]}" >"$gnome_prefix/complete"
fi

export PKG_CONFIG_PATH=$gnome_prefix/lib/pkgconfig:$gnome_prefix/share/pkgconfig
export LDFLAGS="-Wl,-rpath,$gnome_prefix/lib ${LDFLAGS:-}"
export XDG_DATA_DIRS=$gnome_prefix/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
