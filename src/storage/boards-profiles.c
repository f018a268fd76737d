/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-profiles.h"

#include <glib/gi18n.h>

#include "boards-settings.h"

#define PLAYERS_KEY "players"
#define REMOVED_KEY "removed-players"
#define LAST_KEY "last-player"

struct _BoardsProfiles
{
  GObject parent_instance;

  char *directory;
  BoardsProfile current;
  /* By id. They are kept, since one may still be writing, or hold a match that it could not. */
  GHashTable *autosaves;
};

enum
{
  CHANGED,
  SWITCHED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsProfiles, boards_profiles, G_TYPE_OBJECT)

static BoardsProfile *
get (GArray *profiles, guint index)
{
  return &g_array_index (profiles, BoardsProfile, index);
}

static BoardsProfile *
find_id (GArray *profiles, const char *id)
{
  for (guint i = 0; i < profiles->len; i++)
    if (g_str_equal (get (profiles, i)->id, id))
      return get (profiles, i);
  return NULL;
}

static BoardsProfile *
find_name (GArray *profiles, const char *name)
{
  for (guint i = 0; i < profiles->len; i++)
    if (boards_profile_has_name (get (profiles, i), name))
      return get (profiles, i);
  return NULL;
}

/* Until a second player is added, nothing is stored about the first. */
static GArray *
read_list (const char *key)
{
  GArray *profiles = boards_profile_list_read (key);

  if (profiles->len == 0 && g_str_equal (key, PLAYERS_KEY))
    g_array_append_vals (profiles, &(BoardsProfile){ 0 }, 1);
  return profiles;
}

/* Takes a player out of a list, and puts them at its end if they are `present`. */
static void
update_list (const char *key, const BoardsProfile *profile, gboolean present)
{
  g_autoptr (GArray) profiles = read_list (key);
  BoardsProfile *old = find_id (profiles, profile->id);

  if (old != NULL)
    g_array_remove_index (profiles, old - get (profiles, 0));
  if (present)
    g_array_append_vals (profiles, profile, 1);
  if (present || old != NULL)
    boards_profile_list_write (key, profiles);
}

/* The list that gains the player is written first, so that a crash cannot lose them. */
static void
move (const BoardsProfile *profile, const char *from, const char *to)
{
  update_list (to, profile, TRUE);
  update_list (from, profile, FALSE);
}

static gboolean
refuse_name (GError **error, const char *message)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NAME, message);
  return FALSE;
}

static gboolean
refuse_taken_name (GError **error)
{
  return refuse_name (error, _ ("Another player has that name. Add a letter to tell them apart."));
}

static void
on_list_changed (BoardsProfiles *self)
{
  g_autoptr (GArray) profiles = read_list (PLAYERS_KEY);
  const BoardsProfile *current = find_id (profiles, self->current.id);

  if (current != NULL)
    self->current = *current;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_problem (BoardsProfiles *self, const char *message)
{
  g_signal_emit (self, signals[PROBLEM], 0, message);
}

static void
boards_profiles_finalize (GObject *object)
{
  BoardsProfiles *self = BOARDS_PROFILES (object);

  boards_settings_use_player ("");
  g_hash_table_unref (self->autosaves);
  g_free (self->directory);

  G_OBJECT_CLASS (boards_profiles_parent_class)->finalize (object);
}

static void
boards_profiles_class_init (BoardsProfilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_profiles_finalize;

  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_PROFILES, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[SWITCHED] = g_signal_new ("switched", BOARDS_TYPE_PROFILES, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", BOARDS_TYPE_PROFILES, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_profiles_init (BoardsProfiles *self)
{
  self->autosaves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_signal_connect_object (boards_settings_get (), "changed::" PLAYERS_KEY,
                           G_CALLBACK (on_list_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_settings_get (), "changed::" REMOVED_KEY,
                           G_CALLBACK (on_list_changed), self, G_CONNECT_SWAPPED);
}

BoardsProfiles *
boards_profiles_new (const char *directory)
{
  BoardsProfiles *self = g_object_new (BOARDS_TYPE_PROFILES, NULL);
  g_autoptr (GArray) profiles = boards_profiles_list (self);
  g_autofree char *id = g_settings_get_string (boards_settings_get (), LAST_KEY);
  const BoardsProfile *last = find_id (profiles, id);

  self->directory = g_strdup (directory);
  self->current = last != NULL ? *last : *get (profiles, 0);
  boards_settings_use_player (self->current.id);
  return self;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (boards_profile_get_name (a), boards_profile_get_name (b));
}

GArray *
boards_profiles_list (BoardsProfiles *self)
{
  GArray *profiles = read_list (PLAYERS_KEY);

  g_array_sort (profiles, compare_names);
  return profiles;
}

BoardsProfile
boards_profiles_get_current (BoardsProfiles *self)
{
  return self->current;
}

void
boards_profiles_use (BoardsProfiles *self, const BoardsProfile *profile)
{
  g_return_if_fail (BOARDS_IS_PROFILES (self) && profile != NULL);

  self->current = *profile;
  boards_settings_use_player (profile->id);
  g_settings_set_string (boards_settings_get (), LAST_KEY, profile->id);
  g_signal_emit (self, signals[SWITCHED], 0);
}

BoardsAutosave *
boards_profiles_get_autosave (BoardsProfiles *self)
{
  const char *id = self->current.id;
  BoardsAutosave *autosave = g_hash_table_lookup (self->autosaves, id);

  if (autosave == NULL)
    {
      g_autofree char *directory =
          g_build_filename (self->directory, *id != '\0' ? "players" : NULL, id, NULL);
      g_autoptr (BoardsStore) store = boards_store_new (directory);

      autosave = boards_autosave_new (store);
      g_signal_connect_object (autosave, "problem", G_CALLBACK (on_problem), self,
                               G_CONNECT_SWAPPED);
      g_hash_table_insert (self->autosaves, g_strdup (id), autosave);
    }

  return autosave;
}

gboolean
boards_profiles_parse_name (const char *text, char *name, GError **error)
{
  return boards_name_clean (text, name) ||
         refuse_name (error,
                      _ ("A name needs 1 to 20 letters, digits or other signs that can be seen."));
}

gboolean
boards_profiles_find (BoardsProfiles *self, const char *name, BoardsProfile *profile)
{
  g_autoptr (GArray) profiles = read_list (PLAYERS_KEY);
  const BoardsProfile *found = find_name (profiles, name);

  if (found != NULL)
    *profile = *found;
  return found != NULL;
}

guint
boards_profiles_suggest_picture (BoardsProfiles *self)
{
  g_autoptr (GArray) profiles = read_list (PLAYERS_KEY);
  guint counts[BOARDS_N_PICTURES] = { 0 };
  guint rarest = 0;

  for (guint i = 0; i < profiles->len; i++)
    counts[get (profiles, i)->picture]++;
  for (guint i = 0; i < BOARDS_N_PICTURES; i++)
    if (counts[i] < counts[rarest])
      rarest = i;
  return rarest;
}

gboolean
boards_profiles_add (BoardsProfiles *self, BoardsProfile *profile, GError **error)
{
  g_autoptr (GArray) profiles = read_list (PLAYERS_KEY);
  g_autoptr (GArray) removed = read_list (REMOVED_KEY);
  g_autofree char *id = g_uuid_string_random ();
  const BoardsProfile *first = find_id (profiles, "");
  const BoardsProfile *returning = find_name (removed, profile->name);

  g_return_val_if_fail (*profile->name != '\0', FALSE);

  if (find_name (profiles, profile->name) != NULL)
    return refuse_taken_name (error);

  if (returning != NULL)
    g_strlcpy (profile->id, returning->id, sizeof profile->id);
  else if (first != NULL && *first->name == '\0' && boards_settings_first_player_is_new ())
    *profile->id = '\0';
  else
    g_strlcpy (profile->id, id, sizeof profile->id);

  boards_profiles_restore (self, profile);
  return TRUE;
}

gboolean
boards_profiles_change (BoardsProfiles *self, const BoardsProfile *profile, GError **error)
{
  g_autoptr (GArray) profiles = read_list (PLAYERS_KEY);
  g_autoptr (GArray) removed = read_list (REMOVED_KEY);
  const BoardsProfile *namesake = find_name (profiles, profile->name);

  if (find_name (removed, profile->name) != NULL)
    return refuse_name (error, _ ("A player who was removed has that name. Choose another."));
  if (namesake != NULL && !g_str_equal (namesake->id, profile->id))
    return refuse_taken_name (error);

  boards_profiles_restore (self, profile);
  return TRUE;
}

void
boards_profiles_remove (BoardsProfiles *self, const BoardsProfile *profile)
{
  g_autoptr (GArray) profiles = read_list (PLAYERS_KEY);

  if (profiles->len > 1)
    move (profile, PLAYERS_KEY, REMOVED_KEY);
}

gboolean
boards_profiles_get_removed (BoardsProfiles *self, BoardsProfile *profile)
{
  g_autoptr (GArray) removed = read_list (REMOVED_KEY);

  if (removed->len > 0)
    *profile = *get (removed, removed->len - 1);
  return removed->len > 0;
}

void
boards_profiles_restore (BoardsProfiles *self, const BoardsProfile *profile)
{
  move (profile, REMOVED_KEY, PLAYERS_KEY);
}

void
boards_profiles_flush (BoardsProfiles *self)
{
  g_autoptr (GList) autosaves = g_hash_table_get_values (self->autosaves);

  for (GList *l = autosaves; l != NULL; l = l->next)
    boards_autosave_flush (l->data);
}
