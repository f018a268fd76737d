/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model-fixture.h"

#include <glib/gstdio.h>
#include <string.h>

#include "boards-collection-model.h"
#include "boards-router.h"
#include "boards-settings.h"
#include "boards-text.h"

static char *
describe_property (gpointer object, const char *name)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (object, name, &value);
  return g_strdup_value_contents (&value);
}

static void
on_notify (GObject *page, GParamSpec *pspec, Fixture *self)
{
  /* These change ahead of their notification: in a worker thread, and while a move is saved. */
  if (!g_str_equal (pspec->name, "progress") && !g_str_equal (pspec->name, "can-redo"))
    g_hash_table_insert (self->bound_values, (gpointer) pspec->name,
                         describe_property (page, pspec->name));
}

/* As the widget of a page does, it reads each property once and then follows notifications. */
static void
on_page_changed (Fixture *self)
{
  g_autofree GParamSpec **properties = NULL;
  guint n_properties;

  self->n_page_changes++;
  if (self->bound != NULL)
    g_signal_handlers_disconnect_by_func (self->bound, on_notify, self);
  g_hash_table_remove_all (self->bound_values);
  g_set_object (&self->bound, get_page (self));
  if (self->bound == NULL)
    return;

  properties = g_object_class_list_properties (G_OBJECT_GET_CLASS (self->bound), &n_properties);
  for (guint i = 0; i < n_properties; i++)
    on_notify (G_OBJECT (self->bound), properties[i], self);
  g_signal_connect (self->bound, "notify", G_CALLBACK (on_notify), self);
}

static void
on_text (BoardsNavigator *navigator, const char *text, Fixture *self)
{
  g_string_append_printf (self->log, "%s: %s\n",
                          g_signal_name (g_signal_get_invocation_hint (navigator)->signal_id),
                          text);
}

static void
on_notice (BoardsNavigator *navigator,
           const char *text,
           const char *label,
           const char *action,
           Fixture *self)
{
  g_string_append_printf (self->log, "notice: %s (%s, %s)\n", text, label, action);
}

static void
on_two_texts (BoardsNavigator *navigator, const char *first, const char *second, Fixture *self)
{
  g_autofree char *text = g_strjoin (" | ", first, second, NULL);

  on_text (navigator, text, self);
}

/* The mistakes of a finished round are stored whenever its review ends, whatever the pages do. */
static void
count_settings_change (GSettings *settings, const char *key, guint *counter)
{
  *counter += !g_str_equal (key, "mistakes");
}

static void
on_sound (Fixture *self, guint sound)
{
  g_string_append_printf (self->log, "sound: %u\n", sound);
}

static void
on_question (BoardsNavigator *navigator, const BoardsAlert *alert, Fixture *self)
{
  self->is_asking = alert != NULL;
  on_text (navigator, alert != NULL ? alert->heading : "withdrawn", self);
}

static void
on_choose_file (BoardsNavigator *navigator, const char *name, Fixture *self)
{
  on_text (navigator, name != NULL ? name : "one to add to", self);
}

static void
on_speak (Fixture *self, const char *text)
{
  boards_text_append_sentence (self->spoken, text);
}

static void
on_stop_speech (Fixture *self)
{
  g_string_truncate (self->spoken, 0);
}

static void
start (Fixture *self)
{
  g_autofree char *directory = build_path (NULL);

  self->profiles = boards_profiles_new (directory);
  self->autosave = g_object_ref (boards_profiles_get_autosave (self->profiles));
  self->store = g_object_ref (boards_autosave_get_store (self->autosave));
  self->navigator = boards_router_new_navigator (self->profiles);

  g_signal_connect (self->navigator, "speak", G_CALLBACK (on_text), self);
  g_signal_connect_swapped (self->navigator, "speak", G_CALLBACK (on_speak), self);
  g_signal_connect_swapped (self->navigator, "stop-speech", G_CALLBACK (on_stop_speech), self);
  g_signal_connect (self->navigator, "message", G_CALLBACK (on_text), self);
  g_signal_connect (self->navigator, "notice", G_CALLBACK (on_notice), self);
  g_signal_connect (self->navigator, "page-message", G_CALLBACK (on_two_texts), self);
  g_signal_connect (self->navigator, "error", G_CALLBACK (on_two_texts), self);
  g_signal_connect (self->navigator, "question", G_CALLBACK (on_question), self);
  g_signal_connect_swapped (self->navigator, "sound", G_CALLBACK (on_sound), self);
  g_signal_connect (self->navigator, "choose-file", G_CALLBACK (on_choose_file), self);
  g_signal_connect_swapped (self->navigator, "notify::page", G_CALLBACK (on_page_changed), self);
}

/* Work in the background holds references until it ends, and may drop them in its own thread. */
static void
finalize_when_idle (gpointer object)
{
  while (g_atomic_int_get (&G_OBJECT (object)->ref_count) > 1)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
  g_assert_finalize_object (object);
}

static void
stop (Fixture *self)
{
  assert_notified (self);
  boards_navigator_close (self->navigator);
  /* Each page holds the navigator, so none of them is left either. */
  finalize_when_idle (self->navigator);
  boards_profiles_flush (self->profiles);
  finalize_when_idle (self->profiles);
  finalize_when_idle (self->autosave);
  finalize_when_idle (self->store);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (boards_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (boards_settings_get (), keys[i]);
  g_settings_set_string (boards_settings_get (), "host-address", "127.0.0.1");
  g_settings_set (boards_settings_get (), "host-port", "q", 0);
  g_signal_connect (boards_settings_get (), "changed", G_CALLBACK (count_settings_change),
                    &self->n_settings_changes);

  self->log = g_string_new (NULL);
  self->spoken = g_string_new (NULL);
  self->bound_values = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  start (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  stop (self);
  g_signal_handlers_disconnect_by_data (boards_settings_get (), &self->n_settings_changes);
  g_hash_table_unref (self->bound_values);
  g_string_free (self->log, TRUE);
  g_string_free (self->spoken, TRUE);
}

void
init_tests (int *argc, char ***argv)
{
  /* GIO's proxy resolver needs the system's schemas, which isolation would hide. */
  g_settings_schema_source_get_default ();
  /* So that nothing is announced or sought on the real network */
  g_setenv ("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/nonexistent", TRUE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

void
add_test (const char *path, void (*test) (Fixture *self, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

void
restart (Fixture *self)
{
  stop (self);
  start (self);
}

gpointer
get_page (Fixture *self)
{
  return boards_navigator_get_page (self->navigator);
}

gpointer
open_route (Fixture *self, BoardsRoute route)
{
  assert_notified (self);
  boards_navigator_open (self->navigator, &route);
  return get_page (self);
}

gpointer
go_back (Fixture *self)
{
  assert_notified (self);
  boards_navigator_go_back (self->navigator);
  return get_page (self);
}

void
wait_for_rows (gpointer page)
{
  WAIT_UNTIL (!get_boolean (page, "busy"));
}

gpointer
start_match (Fixture *self, BoardsRules *rules, const char *level, const char *start)
{
  BoardsSetup setup;

  boards_setup_init (&setup, rules);
  setup.level =
      level != NULL ? boards_game_info_find_level (boards_rules_get_info (rules), level) : NULL;
  if (start != NULL)
    {
      BoardsPosition position = position_of (rules, start);

      g_assert_true (boards_setup_set_start (&setup, &position, NULL));
    }
  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup });
}

gpointer
paste (Fixture *self, const char *text)
{
  guint before = self->n_page_changes;

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_TEXT, .text = text });
  WAIT_UNTIL (self->n_page_changes > before &&
              !g_str_equal (G_OBJECT_TYPE_NAME (get_page (self)), "BoardsLoadingModel"));
  return get_page (self);
}

void
make_moves (Fixture *self, const char *moves)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);
  BoardsGame *game = boards_game_model_get_game (get_page (self));

  for (guint i = 0; texts[i] != NULL; i++)
    {
      BoardsMove move;
      guint ply;

      WAIT_UNTIL (get_boolean (get_page (self), "can-move"));
      move = move_of (boards_game_get_rules (game), boards_game_get_position (game), texts[i]);
      ply = boards_game_get_ply (game);
      boards_game_model_move (get_page (self), &move);
      WAIT_UNTIL (boards_game_get_ply (game) > ply);
      assert_notified (self);
    }
}

void
resign (Fixture *self)
{
  boards_match_model_ask_to_resign (get_page (self));
  boards_navigator_answer (self->navigator, TRUE);
}

GFile *
make_file (const char *name, const char *text)
{
  g_autofree char *path = build_path (name);

  put_file (name, text != NULL ? text : "");
  if (text == NULL)
    {
      remove_file (name);
      g_assert_no_errno (mkfifo (path, 0600));
    }
  return g_file_new_for_path (path);
}

void
fill_pipe (GFile *file, const char *text)
{
  FILE *stream = g_fopen (g_file_peek_path (file), "we");

  g_assert_nonnull (stream);
  g_assert_no_errno (fputs (text, stream));
  g_assert_no_errno (fclose (stream));
}

void
finish_writes (Fixture *self)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_read_file_async (self->store, "none", keep_result, &result);
  g_assert_null (boards_store_read_file_finish (self->store, wait_for (&result)));
  settle ();
}

char *
describe_disk (Fixture *self)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  finish_writes (self);
  g_ptr_array_add (paths, build_path (NULL));
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
      g_autofree char *contents = NULL;
      GStatBuf info;

      for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
        g_ptr_array_add (paths, g_build_filename (path, name, NULL));
      if (g_stat (path, &info) == 0 && S_ISREG (info.st_mode) &&
          g_file_get_contents (path, &contents, NULL, NULL))
        g_string_append_printf (text, "%s %lu %ld\n%s\n", path, (gulong) info.st_ino,
                                (glong) info.st_mtim.tv_nsec, contents);
    }
  return g_string_free (text, FALSE);
}

gboolean
get_boolean (gpointer object, const char *property)
{
  gboolean value;

  g_object_get (object, property, &value, NULL);
  return value;
}

guint
get_uint (gpointer object, const char *property)
{
  guint value;

  g_object_get (object, property, &value, NULL);
  return value;
}

void
assert_text (gpointer object, const char *property, const char *expected)
{
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  g_assert_cmpstr (text, ==, expected);
}

BoardsMarks
get_marks (gpointer page)
{
  BoardsMarks marks;

  boards_game_model_get_marks (page, &marks);
  return marks;
}

gboolean
is_logged (Fixture *self, const char *text)
{
  return strstr (self->log->str, text) != NULL;
}

void
assert_sound (Fixture *self, BoardsSound sound)
{
  g_autofree char *line = g_strdup_printf ("sound: %u\n", sound);

  assert_contains (self->log->str, line);
}

void
assert_notified (Fixture *self)
{
  GHashTableIter iter;
  gpointer name, notified;

  g_hash_table_iter_init (&iter, self->bound_values);
  while (g_hash_table_iter_next (&iter, &name, &notified))
    {
      g_autofree char *value = describe_property (self->bound, name);

      if (!g_str_equal (value, notified))
        g_error ("%s:%s went from %s to %s without a notification",
                 G_OBJECT_TYPE_NAME (self->bound), (char *) name, (char *) notified, value);
    }
}

static char *
describe_page (gpointer page)
{
  GString *text = g_string_new (NULL);
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (page), &n_properties);

  for (guint i = 0; i < n_properties; i++)
    {
      g_autofree char *value = describe_property (page, properties[i]->name);

      /* A report is made again in the new language, at another address. */
      if (properties[i]->value_type != G_TYPE_POINTER)
        g_string_append_printf (text, "%s=%s\n", properties[i]->name, value);
    }
  if (BOARDS_IS_GAME_MODEL (page))
    g_string_append_printf (text, "ply=%u\n",
                            boards_game_get_ply (boards_game_model_get_game (page)));
  return g_string_free (text, FALSE);
}

void
assert_showing_changes_nothing (Fixture *self)
{
  g_autofree char *disk_before = describe_disk (self);
  g_autofree char *page_before = describe_page (get_page (self));
  g_autofree char *disk_after = NULL;
  g_autofree char *page_after = NULL;
  gpointer page = get_page (self);

  self->n_settings_changes = 0;
  g_string_truncate (self->log, 0);

  g_assert_true (open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY }) != page);
  boards_navigator_change_language (self->navigator);
  g_assert_true (go_back (self) == page);
  boards_navigator_change_language (self->navigator);
  /* A table of games repeats its search in the new language, on a thread. */
  if (BOARDS_IS_COLLECTION_MODEL (page))
    wait_for_rows (page);

  disk_after = describe_disk (self);
  page_after = describe_page (page);
  g_assert_cmpstr (disk_after, ==, disk_before);
  g_assert_cmpstr (page_after, ==, page_before);
  g_assert_cmpuint (self->n_settings_changes, ==, 0);
  g_assert_false (is_logged (self, "sound:"));
  g_assert_false (is_logged (self, "message:"));
}
