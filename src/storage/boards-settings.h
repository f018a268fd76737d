/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Whether the schema is installed. Without it, boards_settings_get() would abort. */
gboolean boards_settings_check (GError **error);

/* The application's settings, which the caller does not own. */
GSettings *boards_settings_get (void);

/* The settings of whoever is playing, with the keys of org.example.Boards.Player. The functions
 * below use these. No page outlives a change of player, so a page may connect to them. */
GSettings *boards_settings_get_player (void);

/* Those of any player, for the caller to unref. */
GSettings *boards_settings_dup_for_player (const char *id);

/* For BoardsProfiles. The first player's id is empty. */
void boards_settings_use_player (const char *id);

/* Whether nothing has been stored for the first player. */
gboolean boards_settings_first_player_is_new (void);

/* Reads one entry of a key of type a{su}. Returns FALSE if there is none. */
gboolean boards_settings_get_score (const char *key, const char *name, guint *score);

/* Stores a score if it beats the stored one, and returns whether it did. */
gboolean boards_settings_raise_score (const char *key, const char *name, guint score);

/* Reads one entry of a key of type a{ss}, for the caller to free. Returns NULL if there is none. */
char *boards_settings_dup_choice (const char *key, const char *name);

void boards_settings_set_choice (const char *key, const char *name, const char *choice);

G_END_DECLS
