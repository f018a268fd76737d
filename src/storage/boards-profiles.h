/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-profile.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PROFILES (boards_profiles_get_type ())
G_DECLARE_FINAL_TYPE (BoardsProfiles, boards_profiles, BOARDS, PROFILES, GObject)

/* The people who play at this computer, and which of them is playing. Each has settings and a
 * folder of games of their own. The first player's are those of the application itself.
 *
 *   void "changed"  ()                     A player was added, changed, removed or brought back.
 *   void "switched" ()                     Another player is playing.
 *   void "problem"  (const char *message)  That of any player's BoardsAutosave. */

/* Begins with the player who was chosen last. */
BoardsProfiles *boards_profiles_new (const char *directory);

/* An array of BoardsProfile in the order of their names, for the caller to unref. Never empty. */
GArray *boards_profiles_list (BoardsProfiles *self);

/* Whoever is playing. They may have been removed since. */
BoardsProfile boards_profiles_get_current (BoardsProfiles *self);

/* No page may exist while the player changes. */
void boards_profiles_use (BoardsProfiles *self, const BoardsProfile *profile);

/* The games of whoever is playing. */
BoardsAutosave *boards_profiles_get_autosave (BoardsProfiles *self);

/* Writes a typed name to `name`, or says what is wrong with it. */
gboolean boards_profiles_parse_name (const char *text, char *name, GError **error);

/* Returns FALSE if no player has that name. */
gboolean boards_profiles_find (BoardsProfiles *self, const char *name, BoardsProfile *profile);

/* The picture that the fewest players have. */
guint boards_profiles_suggest_picture (BoardsProfiles *self);

/* Adds a player with the name and picture of `profile`, and sets its id. The name of a removed
 * player brings that player back, and a first player who has stored nothing gives up their place.
 */
gboolean boards_profiles_add (BoardsProfiles *self, BoardsProfile *profile, GError **error);

/* Stores a player's new name and picture. */
gboolean
boards_profiles_change (BoardsProfiles *self, const BoardsProfile *profile, GError **error);

/* Their stars and games are kept. The only player cannot be removed. */
void boards_profiles_remove (BoardsProfiles *self, const BoardsProfile *profile);

/* The player who was removed last. Returns FALSE if there is none. */
gboolean boards_profiles_get_removed (BoardsProfiles *self, BoardsProfile *profile);
void boards_profiles_restore (BoardsProfiles *self, const BoardsProfile *profile);

/* Blocks until every player's games are written, for a program that is about to exit. */
void boards_profiles_flush (BoardsProfiles *self);

G_END_DECLS
