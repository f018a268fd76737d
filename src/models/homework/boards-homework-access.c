/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-access.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-bytes-saver.h"
#include "boards-paths.h"
#include "boards-save-questions.h"
#include "boards-settings.h"

#define STORE_KEY "boards-homework-store"
#define HAS_HOMEWORK_KEY "has-homework"

/* The home page reads this setting, and so starts without reading the folder. */
static void
on_store_changed (BoardsHomeworkStore *store)
{
  gboolean has_any = boards_homework_store_list (store)->len > 0;

  if (has_any != g_settings_get_boolean (boards_settings_get (), HAS_HOMEWORK_KEY))
    g_settings_set_boolean (boards_settings_get (), HAS_HOMEWORK_KEY, has_any);
}

static void
on_page_changed (BoardsNavigator *navigator, GParamSpec *pspec, BoardsHomeworkStore *store)
{
  if (boards_navigator_get_page (navigator) == NULL)
    boards_homework_store_flush (store);
}

BoardsHomeworkStore *
boards_get_homework_store (BoardsNavigator *navigator)
{
  BoardsHomeworkStore *store = g_object_get_data (G_OBJECT (navigator), STORE_KEY);
  g_autofree char *user_dir = NULL;
  g_autofree char *directory = NULL;

  if (store != NULL)
    return store;

  user_dir = boards_dup_user_dir ();
  directory = g_build_filename (user_dir, "homework", NULL);
  store = boards_homework_store_new (directory);
  g_object_set_data_full (G_OBJECT (navigator), STORE_KEY, store, g_object_unref);
  g_signal_connect (store, "changed", G_CALLBACK (on_store_changed), NULL);
  g_signal_connect_object (store, "problem", G_CALLBACK (boards_navigator_show_save_error),
                           navigator, G_CONNECT_SWAPPED);
  g_signal_connect_object (navigator, "notify::page", G_CALLBACK (on_page_changed), store, 0);
  return store;
}

/* The first player's own id is empty, which a tag could not tell from none. */
static char *
name_author (BoardsNavigator *navigator)
{
  const BoardsProfile player =
      boards_profiles_get_current (boards_navigator_get_profiles (navigator));

  return g_strdup (*player.id != '\0' ? player.id : "first");
}

BoardsHomework *
boards_make_own_homework (BoardsNavigator *navigator)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *author = name_author (navigator);

  return boards_homework_new (id, "", author);
}

gboolean
boards_is_own_homework (BoardsNavigator *navigator, BoardsHomework *homework)
{
  g_autofree char *author = name_author (navigator);

  return g_strcmp0 (boards_homework_get_author (homework), author) == 0;
}

BoardsResults *
boards_list_own_stars (BoardsHomework *homework)
{
  BoardsResults *results = boards_results_new_for_homework (homework);

  boards_results_add_player (results, "", boards_settings_get_player ());
  return results;
}

char *
boards_name_homework_file (const char *title, const char *extension)
{
  g_autofree char *stem = g_strstrip (g_strdelimit (g_strdup (title), "/\\:*?\"<>|.", ' '));

  return g_strjoin (".", *stem != '\0' ? stem : _ ("Homework"), extension, NULL);
}

static void
on_target_chosen (GObject *navigator, GAsyncResult *result, gpointer data)
{
  g_autoptr (GBytes) bytes = data;
  g_autoptr (GFile) file = boards_choose_target_finish (result, NULL);

  if (file != NULL)
    boards_write_bytes (BOARDS_NAVIGATOR (navigator), bytes, file);
}

void
boards_save_homework (BoardsNavigator *navigator, BoardsHomework *homework)
{
  char *text = boards_homework_write (homework, FALSE);
  g_autofree char *name = boards_name_homework_file (boards_homework_get_title (homework),
                                                     boards_homework_get_extension (homework));

  boards_choose_target_async (navigator, name, NULL, FALSE, on_target_chosen,
                              g_bytes_new_take (text, strlen (text)));
}
