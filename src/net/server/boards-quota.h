/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-bucket.h"

G_BEGIN_DECLS

/* What the players of one network have used up between them. */
typedef struct
{
  guint n_players;
  BoardsBucket guesses;
} BoardsQuota;

/* A table of them, by network. */
GHashTable *boards_quotas_new (void);

/* It stays valid while it counts a player. */
BoardsQuota *boards_quotas_get (GHashTable *quotas, const char *network);

/* Forgets those that are as good as new. */
void boards_quotas_sweep (GHashTable *quotas, gint64 now);

G_END_DECLS
