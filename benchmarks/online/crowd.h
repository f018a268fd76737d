/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* All the players of one run. Whatever the server refuses or drops is an error that ends it. */
typedef struct _Crowd Crowd;

/* `n_playing` is even. The idle ones only follow the lobby. */
Crowd *crowd_new (guint16 port, guint n_playing, guint n_idle);
void crowd_free (Crowd *self);

/* Connects everybody, and waits until all who play are paired. */
gboolean crowd_gather (Crowd *self, GError **error);

/* Plays from 0 to `most_plies` moves in each room at full speed, so that there are games of all
 * ages. */
gboolean crowd_spread_games (Crowd *self, guint most_plies, GError **error);

/* Plays each game at its steady pace. Returns an array of gint64: for each move, the microseconds
 * from when it was due until the opponent had it. */
GArray *crowd_play (Crowd *self, GTimeSpan duration, GError **error);

/* The bytes that the idle players, or else the others, have received so far. */
guint64 crowd_count_bytes (Crowd *self, gboolean idle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Crowd, crowd_free)

G_END_DECLS
