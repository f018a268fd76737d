/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* All the players of one run. Whatever the server refuses or drops is an error that ends it. */
typedef struct _Load Load;

/* `n_playing` is even. The idle ones only follow the lobby. */
Load *load_new (guint16 port, guint n_playing, guint n_idle);
void load_free (Load *self);

/* Connects everybody, and waits until all who play are paired. */
gboolean load_connect (Load *self, GError **error);

/* Plays from 0 to `most_plies` moves in each room at full speed, so that there are games of all
 * ages. */
gboolean load_advance_games (Load *self, guint most_plies, GError **error);

/* Plays each game at its steady pace. Returns an array of gint64: for each move, the microseconds
 * from when it was due until the opponent had it. */
GArray *load_play (Load *self, GTimeSpan duration, GError **error);

/* The bytes that the idle players, or else the others, have received so far. */
guint64 load_count_bytes (Load *self, gboolean idle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Load, load_free)

G_END_DECLS
