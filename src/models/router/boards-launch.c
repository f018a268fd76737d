/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-launch.h"

#include <glib/gi18n.h>

#include "boards-choices.h"
#include "boards-decoded-text.h"
#include "boards-registry.h"
#include "boards-router.h"
#include "boards-study-model.h"

#if HAVE_ONLINE
#include "boards-lobby-model.h"
#endif

BoardsLaunch *
boards_launch_new (void)
{
  BoardsLaunch *self = g_new0 (BoardsLaunch, 1);

  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

BoardsLaunch *
boards_launch_new_for_player (void)
{
  BoardsLaunch *self = boards_launch_new ();

  self->knows_player = TRUE;
  return self;
}

void
boards_launch_free (BoardsLaunch *self)
{
  g_ptr_array_unref (self->files);
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  g_free (self->encoding);
  g_free (self);
}

gboolean
boards_launch_read_options (BoardsLaunch *self, GVariantDict *options, GError **error)
{
  const char *game, *text;
  BoardsPosition start;

  self->knows_player = g_variant_dict_lookup (options, "player", "&s", &text);
  if (self->knows_player && !boards_profiles_parse_name (text, self->player, error))
    return FALSE;
  if (g_variant_dict_lookup (options, "encoding", "s", &self->encoding) &&
      !boards_encoding_check_name (self->encoding, error))
    return FALSE;
  if (g_variant_dict_lookup (options, "game", "&s", &game))
    {
      self->rules = boards_registry_find_game (game, error);
      if (self->rules == NULL)
        return FALSE;
    }
  if (!g_variant_dict_lookup (options, "position", "&s", &text))
    return TRUE;

  if (self->rules == NULL)
    self->rules =
        boards_registry_parse_position (boards_registry_get_default (), text, &start, error);
  else if (!boards_rules_parse_position (self->rules, text, &start, error))
    return FALSE;
  if (self->rules == NULL)
    return FALSE;

  self->has_setup = TRUE;
  boards_setup_init (&self->setup, self->rules);
  return boards_setup_set_start (&self->setup, &start, error);
}

static gboolean
asks_who_plays (const BoardsLaunch *self, BoardsNavigator *navigator)
{
  g_autoptr (GArray) players = boards_profiles_list (boards_navigator_get_profiles (navigator));

  return players->len > 1 && !self->knows_player && self->rules == NULL && self->files->len == 0 &&
         boards_navigator_get_page (navigator) == NULL;
}

static void
play_position (const BoardsLaunch *self, BoardsNavigator *navigator)
{
  BoardsSetup setup;

  boards_choices_read_robot (self->rules, &setup);
  if (boards_setup_set_start (&setup, &self->setup.start, NULL))
    boards_navigator_open (navigator, &(BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup });
}

/* Returns how many games were opened. */
static guint
open_unsaved (const BoardsLaunch *self, BoardsNavigator *navigator)
{
  guint count = 0;

  for (guint i = 0; self->unsaved != NULL && i < self->unsaved->len; i++)
    {
      g_autoptr (BoardsStudyModel) page =
          boards_study_model_new_recovered (navigator, self->unsaved->pdata[i]);

      count += boards_navigator_push (navigator, page, NULL);
    }
  return count;
}

static void
tell_of_unsaved (BoardsNavigator *navigator, guint count, gboolean is_covered)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("Boards has recovered %u game that was not saved.",
                                 "Boards has recovered %u games that were not saved.", count),
                       count);
  g_autofree char *both = g_strjoin (" ", text, _ ("Go back to see your work."), NULL);

  boards_navigator_show_message (navigator, is_covered ? both : text);
}

static void
show_pages (GTask *task, gboolean goes_online)
{
  BoardsNavigator *navigator = g_task_get_source_object (task);
  const BoardsLaunch *self = g_task_get_task_data (task);
  gboolean asks = asks_who_plays (self, navigator);
  guint n_unsaved = open_unsaved (self, navigator);

  if (asks)
    boards_navigator_open (navigator, &(BoardsRoute){ BOARDS_ROUTE_PLAYERS });
  else if (goes_online)
    boards_navigator_open (navigator, &(BoardsRoute){ BOARDS_ROUTE_ONLINE });
  else if (self->has_setup)
    play_position (self, navigator);
  else if (self->rules != NULL)
    boards_navigator_open (navigator, &(BoardsRoute){ BOARDS_ROUTE_RESUME, self->rules });
  boards_navigator_show (navigator);

  for (guint i = 0; i < self->files->len; i++)
    boards_navigator_open (navigator,
                           &(BoardsRoute){ BOARDS_ROUTE_FILE, .file = self->files->pdata[i],
                                           .encoding = self->encoding });
  if (n_unsaved > 0)
    tell_of_unsaved (navigator, n_unsaved,
                     goes_online || self->rules != NULL || self->files->len > 0);
  g_task_return_boolean (task, TRUE);
}

#if HAVE_ONLINE
static void
on_session_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (BoardsSavedSession) saved = boards_saved_session_load_finish (result);
  BoardsNavigator *navigator = g_task_get_source_object (task);
  const BoardsLaunch *self = g_task_get_task_data (task);

  /* An online game would keep files and positions from opening. */
  show_pages (task, saved != NULL && !self->has_setup && self->files->len == 0 &&
                        boards_navigator_find (navigator, BOARDS_TYPE_LOBBY_MODEL) == NULL &&
                        (self->rules != NULL ? saved->rules == self->rules
                                             : boards_navigator_get_page (navigator) == NULL));
}
#endif

static void
read_session (GTask *task, BoardsStore *store)
{
#if HAVE_ONLINE
  boards_saved_session_load_async (store, on_session_read, g_object_ref (task));
#else
  show_pages (task, FALSE);
#endif
}

static void
on_unsaved_read (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BoardsLaunch *self = g_task_get_task_data (task);

  self->unsaved = boards_store_claim_unsaved_finish (BOARDS_STORE (store), result);
  read_session (task, BOARDS_STORE (store));
}

static void
on_saves_read (GObject *autosave, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BoardsStore *store = boards_autosave_get_store (BOARDS_AUTOSAVE (autosave));

  boards_autosave_refresh_finish (BOARDS_AUTOSAVE (autosave), result);

  /* Another player must not be offered this one's work. */
  if (asks_who_plays (g_task_get_task_data (task), g_task_get_source_object (task)))
    read_session (task, store);
  else
    boards_store_claim_unsaved_async (store, on_unsaved_read, g_object_ref (task));
}

static void
read_saves (GTask *task)
{
  boards_autosave_refresh_async (boards_navigator_get_autosave (g_task_get_source_object (task)),
                                 on_saves_read, g_object_ref (task));
}

static void
on_player_changed (GObject *navigator, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  if (boards_router_change_player_finish (result))
    read_saves (task);
  else
    g_task_return_boolean (task, FALSE);
}

static BoardsProfile
find_or_add_player (BoardsProfiles *profiles, const char *name)
{
  BoardsProfile profile = { .picture = boards_profiles_suggest_picture (profiles) };

  g_strlcpy (profile.name, name, sizeof profile.name);
  if (!boards_profiles_find (profiles, name, &profile))
    boards_profiles_add (profiles, &profile, NULL);
  return profile;
}

void
boards_launch_run_async (BoardsLaunch *self,
                         BoardsNavigator *navigator,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (navigator, NULL, callback, user_data);
  BoardsProfiles *profiles = boards_navigator_get_profiles (navigator);
  const BoardsProfile current = boards_profiles_get_current (profiles);
  const BoardsProfile next =
      *self->player != '\0' ? find_or_add_player (profiles, self->player) : current;

  g_task_set_task_data (task, self, (GDestroyNotify) boards_launch_free);
  if (g_str_equal (next.id, current.id))
    read_saves (task);
  else
    boards_router_change_player_async (navigator, &next, on_player_changed, g_object_ref (task));
}
