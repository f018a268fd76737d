/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-italian-moves.h"

G_BEGIN_DECLS

/* One side of a match. */
typedef struct
{
  char *command; /* Starts a Hub engine. The word "random" plays any legal move instead. */
  char *params;  /* "level=5 threads=2", set after one thread and no book */
  char *limit;   /* The arguments of Hub's `level` */
  double clock;  /* Seconds for a whole game, in place of `limit`, or 0 */
} HubPlayerSpec;

typedef struct _HubPlayer HubPlayer;

/* `spec` has to outlive the player. */
HubPlayer *hub_player_new (const HubPlayerSpec *spec, GError **error);
void hub_player_free (HubPlayer *self);

gboolean hub_player_start_game (HubPlayer *self, guint32 seed, GError **error);

/* The seconds that are left of this game's clock. They are below zero once it is overrun. */
double hub_player_get_time_left (HubPlayer *self);

/* `moves` led from the start to `board`. An answer that is not a legal move is an error. */
gboolean hub_player_choose (HubPlayer *self,
                            const char *moves,
                            const ItalianBoard *board,
                            ItalianMove *move,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HubPlayer, hub_player_free)

G_END_DECLS
