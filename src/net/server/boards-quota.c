/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-quota.h"

gboolean
boards_quota_allows_player (const BoardsQuota *self, gboolean has_seat)
{
  return self->max_players == 0 || self->n_players < (has_seat ? 2 : 1) * self->max_players;
}

gboolean
boards_quota_allows_room (const BoardsQuota *self)
{
  return self->max_players == 0 || self->n_rooms < 2 * self->max_players;
}

GHashTable *
boards_quotas_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

BoardsQuota *
boards_quotas_get (GHashTable *quotas, const char *network, guint max_players)
{
  const BoardsQuota fresh = { .max_players = max_players };

  if (!g_hash_table_contains (quotas, network))
    g_hash_table_insert (quotas, g_strdup (network), g_memdup2 (&fresh, sizeof fresh));

  return g_hash_table_lookup (quotas, network);
}

static gboolean
is_unused (gpointer network, gpointer value, gpointer now)
{
  const BoardsQuota *quota = value;

  return quota->n_players == 0 && quota->n_rooms == 0 &&
         MAX (quota->guesses.full_at, quota->secret_guesses.full_at) <= *(gint64 *) now;
}

void
boards_quotas_sweep (GHashTable *quotas, gint64 now)
{
  g_hash_table_foreach_remove (quotas, is_unused, &now);
}
