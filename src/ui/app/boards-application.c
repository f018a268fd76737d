/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-application.h"

#include <glib/gi18n.h>

#include "boards-app-actions.h"
#include "boards-art.h"
#include "boards-dialog.h"
#include "boards-input-mode.h"
#include "boards-language.h"
#include "boards-latin-keys.h"
#include "boards-launch.h"
#include "boards-names.h"
#include "boards-paths.h"
#include "boards-program.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-speech.h"
#include "boards-style.h"
#include "boards-theme-skip.h"
#include "boards-window.h"

#if HAVE_ONLINE
#include "boards-online-session.h"
#endif

#define STATUS_GO_ON (-1)

struct _BoardsApplication
{
  AdwApplication parent_instance;

  BoardsProfiles *profiles;
  guint language_source;
};

G_DEFINE_FINAL_TYPE (BoardsApplication, boards_application, ADW_TYPE_APPLICATION)

static BoardsWindow *
find_window (gpointer self)
{
  for (GList *l = gtk_application_get_windows (self); l != NULL; l = l->next)
    if (BOARDS_IS_WINDOW (l->data))
      return l->data;
  return NULL;
}

static void
on_launched (GObject *navigator, GAsyncResult *result, gpointer self)
{
  if (find_window (self) != NULL)
    gtk_window_present (GTK_WINDOW (find_window (self)));
}

/* Takes the launch. The window is presented once the saves have been read. */
static void
run_launch (GApplication *application, BoardsLaunch *launch)
{
  BoardsWindow *window = find_window (application);

  if (window == NULL)
    window = boards_window_new (GTK_APPLICATION (application),
                                BOARDS_APPLICATION (application)->profiles);
  boards_launch_run_async (launch, boards_window_get_navigator (window), on_launched, application);
}

static void
boards_application_activate (GApplication *application)
{
  run_launch (application, boards_launch_new ());
}

static void
boards_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  BoardsLaunch *launch = boards_launch_new ();

  for (int i = 0; i < n_files; i++)
    g_ptr_array_add (launch->files, g_object_ref (files[i]));
  run_launch (application, launch);
}

/* In the process that was launched, so a fault is told on its terminal and needs no display. */
static int
boards_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (BoardsLaunch) launch = boards_launch_new ();
  g_autoptr (GError) error = NULL;

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("boards %s\n", PACKAGE_VERSION);
      return BOARDS_EXIT_DONE;
    }
  if (boards_settings_check (&error) && boards_launch_read_options (launch, options, &error))
    return STATUS_GO_ON;

  boards_program_print_error ("%s", error->message);
  return g_error_matches (error, BOARDS_ERROR, BOARDS_ERROR_UNKNOWN_GAME) ||
                 g_error_matches (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NAME) ||
                 error->domain == G_CONVERT_ERROR
             ? BOARDS_EXIT_BAD_USAGE
             : BOARDS_EXIT_BAD_INPUT;
}

static int
boards_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  GVariantDict *options = g_application_command_line_get_options_dict (command_line);
  g_autoptr (BoardsLaunch) launch = boards_launch_new ();
  g_autofree const char **names = NULL;

  if (!boards_launch_read_options (launch, options, NULL))
    return BOARDS_EXIT_BAD_INPUT;

  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &names);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    g_ptr_array_add (launch->files,
                     g_application_command_line_create_file_for_arg (command_line, names[i]));
  run_launch (application, g_steal_pointer (&launch));
  return BOARDS_EXIT_DONE;
}

static void
use_language_setting (void)
{
  g_autofree char *code = g_settings_get_string (boards_settings_get (), "language");

  /* All of our own languages run from left to right. */
  gtk_widget_set_default_direction (boards_language_use (code) ? GTK_TEXT_DIR_LTR
                                                               : gtk_get_locale_direction ());
}

static void
change_language (gpointer self)
{
  BOARDS_APPLICATION (self)->language_source = 0;
  use_language_setting ();
  if (find_window (self) != NULL)
    boards_navigator_change_language (boards_window_get_navigator (find_window (self)));
  boards_dialog_reload_all ();
}

/* The button that changed the setting is still handling its click, and cannot be replaced yet. */
static void
on_language_changed (BoardsApplication *self)
{
  if (self->language_source == 0)
    self->language_source = g_idle_add_once (change_language, self);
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

  /* GTK indexes the icon theme in a thread, and adding a path waits for that and drops the index.
   * So no path is added for our icons, which lie in one that GTK already searches. */
  g_application_set_resource_base_path (application, NULL);
  boards_theme_skip_begin ();
  G_APPLICATION_CLASS (boards_application_parent_class)->startup (application);
  boards_theme_skip_end ();

  self->profiles = boards_profiles_new (directory);
  g_signal_connect (self->profiles, "switched", G_CALLBACK (boards_dialog_reload_all), NULL);
  gtk_window_set_default_icon_name (APP_ID);
  boards_style_load ();
  boards_names_install ();
  boards_input_mode_get_default (); /* The key that opens the first board must be seen too. */
  boards_app_actions_install (GTK_APPLICATION (self));
  g_signal_connect (gtk_window_get_toplevels (), "items-changed", G_CALLBACK (on_windows_changed),
                    NULL);
  g_signal_connect_object (boards_settings_get (), "changed::language",
                           G_CALLBACK (on_language_changed), self, G_CONNECT_SWAPPED);
  use_language_setting ();
}

static void
boards_application_shutdown (GApplication *application)
{
  BoardsApplication *self = BOARDS_APPLICATION (application);
  GList *windows;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);
  g_clear_handle_id (&self->language_source, g_source_remove);
#if HAVE_ONLINE
  boards_online_session_flush ();
#endif
  boards_profiles_flush (self->profiles);
  g_clear_object (&self->profiles);
  boards_art_flush ();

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
  g_autofree char *games = boards_registry_list_ids ();
  g_autofree char *about_game = g_strdup_printf (_ ("The game, one of: %s"), games);
  const GOptionEntry options[] = {
    { "player", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Who is playing. A new name adds a player."),
      "NAME" },
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, g_intern_string (about_game), "GAME" },
    { "position", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game from this position"),
      "POSITION" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, NULL,
      N_ ("The file’s encoding, such as windows-1250. Without this, it is detected."), "NAME" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE...]" },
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
