/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-app-actions.h"

#include <glib/gi18n.h>

#include "boards-compat.h"
#include "boards-opening.h"
#include "boards-preferences.h"
#include "boards-registry.h"
#include "boards-shortcuts.h"

/* Another program may activate an action before there is a window. */
static GtkWindow *
get_main_window (GtkApplication *application)
{
  GtkWindow *window;

  if (gtk_application_get_windows (application) == NULL)
    g_application_activate (G_APPLICATION (application));

  window = gtk_application_get_active_window (application);
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);

  return window;
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  boards_preferences_present (get_main_window (application));
}

/* The parameter is the id of a game, and the size of its extra tables. */
static void
tables_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  BoardsTablesJob *job;
  BoardsRules *rules;
  const char *id;
  guint pieces;

  g_variant_get (parameter, "(&su)", &id, &pieces);
  rules = boards_registry_find_game (id, NULL);
  job = rules != NULL ? boards_tables_job_find (rules, pieces) : NULL;
  if (job != NULL)
    boards_preferences_present_tables (get_main_window (application), job);
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  boards_shortcuts_present (get_main_window (application));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paragraphs = NULL;
  g_autofree char *comments = NULL;

  g_strv_builder_add_many (
      builder, _ ("Learn and play board games, against the Robot or with a friend."),
      _ ("A language model wrote the translations. Native speakers have not checked them yet."),
      NULL);
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      const BoardsGameInfo *info = boards_rules_get_info (boards_registry_get_game (i));

      if (info->openings != NULL)
        g_strv_builder_add (builder, _ (info->openings->credit));
    }
  paragraphs = g_strv_builder_end (builder);
  comments = g_strjoinv ("\n\n", paragraphs);

  boards_show_about (get_main_window (application), "application-name", _ ("Boards"),
                     "application-icon", APP_ID, "version", PACKAGE_VERSION, "developer-name",
                     _ ("The Boards Project"), "license-type", GTK_LICENSE_GPL_3_0, "comments",
                     comments, NULL);
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_quit (application);
}

/* The player's way out. "quit" asks nothing, since another program could not answer. */
static void
ask_to_quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (get_main_window (application)), "win.quit", NULL);
}

static void
set_key (GtkApplication *application, const char *action, const char *accelerator)
{
  gtk_application_set_accels_for_action (application, action,
                                         (const char *[]){ accelerator, NULL });
}

void
boards_app_actions_install (GtkApplication *application)
{
  static const GActionEntry actions[] = {
    { "preferences", preferences_action },
    { "tables", tables_action, "(su)" },
    { "shortcuts", shortcuts_action },
    { "about", about_action },
    { "quit", quit_action },
    { "ask-to-quit", ask_to_quit_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  set_key (application, "app.preferences", "<Control>comma");
  set_key (application, "app.shortcuts", "<Control>question");
  set_key (application, "app.ask-to-quit", "<Control>q");
}
