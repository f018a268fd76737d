/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-application.h"

#include <glib/gi18n.h>

#include "boards-app-actions.h"
#include "boards-choices.h"
#include "boards-latin-keys.h"
#include "boards-online.h"
#include "boards-open.h"
#include "boards-paths.h"
#include "boards-program.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-style.h"
#include "boards-text.h"
#include "boards-window.h"

#define STATUS_GO_ON (-1)

struct _BoardsApplication
{
  AdwApplication parent_instance;

  BoardsAutosave *autosave;
};

/* What the options ask for */
typedef struct
{
  BoardsRules *rules; /* NULL if they name no game */
  gboolean has_start;
  BoardsSetup setup;
} Request;

G_DEFINE_FINAL_TYPE (BoardsApplication, boards_application, ADW_TYPE_APPLICATION)

static gboolean
read_request (GVariantDict *options, Request *request, GError **error)
{
  const char *game = NULL;
  const char *text = NULL;
  BoardsPosition start;

  *request = (Request){ NULL };

  if (g_variant_dict_lookup (options, "game", "&s", &game))
    {
      request->rules = boards_registry_find_game (game, error);
      if (request->rules == NULL)
        return FALSE;
    }

  if (!g_variant_dict_lookup (options, "position", "&s", &text))
    return TRUE;

  if (request->rules == NULL)
    request->rules =
        boards_registry_parse_position (boards_registry_get_default (), text, &start, error);
  else if (!boards_rules_parse_position (request->rules, text, &start, error))
    return FALSE;

  if (request->rules == NULL)
    return FALSE;

  request->has_start = TRUE;
  boards_choices_read_robot (request->rules, &request->setup);
  return boards_setup_set_start (&request->setup, &start, error);
}

static void
on_refreshed (GObject *autosave, GAsyncResult *result, gpointer done)
{
  *(gboolean *) done = TRUE;
}

static BoardsWindow *
ensure_window (BoardsApplication *self)
{
  gboolean refreshed = FALSE;
  BoardsWindow *window;

  for (GList *l = gtk_application_get_windows (GTK_APPLICATION (self)); l != NULL; l = l->next)
    if (BOARDS_IS_WINDOW (l->data))
      return l->data;

  window = boards_window_new (GTK_APPLICATION (self), self->autosave);
  boards_autosave_refresh_async (self->autosave, on_refreshed, &refreshed);
  while (!refreshed)
    g_main_context_iteration (NULL, TRUE);

  return window;
}

static void
boards_application_activate (GApplication *application)
{
  BoardsWindow *window = ensure_window (BOARDS_APPLICATION (application));

  if (boards_window_get_page (window) == NULL && !boards_online_resume (window, NULL))
    boards_window_go_home (window);

  gtk_window_present (GTK_WINDOW (window));
}

/* For files, which an online game that came back would keep from opening. */
static void
go_home_if_new (BoardsApplication *self)
{
  if (boards_window_get_page (ensure_window (self)) == NULL)
    boards_window_go_home (ensure_window (self));
}

static void
boards_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  go_home_if_new (BOARDS_APPLICATION (application));
  g_application_activate (application);

  for (int i = 0; i < n_files; i++)
    boards_open_file (ensure_window (BOARDS_APPLICATION (application)), files[i]);
}

/* In the process that was launched, so a fault is told on its terminal and needs no display. */
static int
boards_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  Request request;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("boards %s\n", PACKAGE_VERSION);
      return 0;
    }

  if (boards_settings_check (&error) && read_request (options, &request, &error))
    return STATUS_GO_ON;

  message = boards_text_make_printable (error->message);
  g_printerr ("boards: %s\n", message);

  return g_error_matches (error, BOARDS_ERROR, BOARDS_ERROR_UNKNOWN_GAME) ? BOARDS_EXIT_BAD_USAGE
                                                                          : BOARDS_EXIT_BAD_INPUT;
}

static int
boards_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  BoardsApplication *self = BOARDS_APPLICATION (application);
  g_autofree const char **names = NULL;
  Request request;

  if (!read_request (options, &request, NULL))
    return BOARDS_EXIT_BAD_INPUT;

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names);

  if (request.has_start)
    boards_window_play (ensure_window (self), &request.setup);
  else if (request.rules != NULL &&
           (names != NULL || !boards_online_resume (ensure_window (self), request.rules)))
    boards_window_resume (ensure_window (self), request.rules);
  else if (names != NULL)
    go_home_if_new (self);

  g_application_activate (application);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GFile) file =
          g_application_command_line_create_file_for_arg (command_line, names[i]);

      boards_open_file (ensure_window (self), file);
    }

  return 0;
}

/* Dialogs too, which do not belong to the application. */
static void
on_windows_changed (GListModel *windows, guint position, guint n_removed, guint n_added)
{
  for (guint i = position; i < position + n_added; i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      boards_speech_attach (window);
      boards_latin_keys_attach (window);
    }
}

static void
boards_application_startup (GApplication *application)
{
  BoardsApplication *self = BOARDS_APPLICATION (application);
  g_autofree char *directory = boards_dup_user_dir ();
  g_autoptr (BoardsStore) store = boards_store_new (directory);

  G_APPLICATION_CLASS (boards_application_parent_class)->startup (application);

  self->autosave = boards_autosave_new (store);
  gtk_window_set_default_icon_name (APP_ID);
  boards_style_load ();
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
  boards_app_actions_install (GTK_APPLICATION (self));
}

static void
boards_application_shutdown (GApplication *application)
{
  BoardsApplication *self = BOARDS_APPLICATION (application);
  GList *windows;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);

#if HAVE_ONLINE
  boards_online_session_flush ();
#endif
  boards_autosave_flush (self->autosave);
  g_clear_object (&self->autosave);

  G_APPLICATION_CLASS (boards_application_parent_class)->shutdown (application);
}

static void
boards_application_class_init (BoardsApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->activate = boards_application_activate;
  application_class->open = boards_application_open;
  application_class->handle_local_options = boards_application_handle_local_options;
  application_class->command_line = boards_application_command_line;
  application_class->startup = boards_application_startup;
  application_class->shutdown = boards_application_shutdown;
}

static void
boards_application_init (BoardsApplication *self)
{
  static const GOptionEntry options[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The game: italian or queen-knight"), "GAME" },
    { "position", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game from this position"),
      "POSITION" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE]" },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

BoardsApplication *
boards_application_new (void)
{
  return g_object_new (BOARDS_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
