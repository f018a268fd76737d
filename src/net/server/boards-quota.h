/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rate-limiter.h"

G_BEGIN_DECLS

/* What the players of one network have used up between them. */
typedef struct
{
  guint max_players; /* 0 for no limit */
  guint n_players;
  guint n_rooms;
  BoardsRateLimiter guesses; /* Of codes */
  BoardsRateLimiter secret_guesses;
} BoardsQuota;

/* Those who come back to a seat may take it to twice the limit. */
gboolean boards_quota_allows_player (const BoardsQuota *self, gboolean has_seat);

/* A room outlasts the connection that opened it, so each player is allowed one more. */
gboolean boards_quota_allows_room (const BoardsQuota *self);

/* A table of them, by network. */
GHashTable *boards_quotas_new (void);

/* It stays valid while it counts a player or a room. */
BoardsQuota *boards_quotas_get (GHashTable *quotas, const char *network, guint max_players);

/* Removes those that count nothing. */
void boards_quotas_sweep (GHashTable *quotas, gint64 now);

G_END_DECLS
