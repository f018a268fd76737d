/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-language-watch.h"

#include <glib/gi18n.h>

#include "boards-dialog.h"
#include "boards-home-page.h"
#include "boards-language.h"
#include "boards-local-match-page.h"
#include "boards-settings.h"
#include "boards-window.h"

static void
use_setting (void)
{
  g_autofree char *code = g_settings_get_string (boards_settings_get (), "language");

  /* All of our own languages run from left to right. */
  gtk_widget_set_default_direction (boards_language_use (code) ? GTK_TEXT_DIR_LTR
                                                               : gtk_get_locale_direction ());
}

/* Only a page that is stored can be made again: any other may hold the player's work. */
static void
reload_page (BoardsWindow *window)
{
  BoardsPage *page = boards_window_get_page (window);
  g_autoptr (BoardsMatchData) unfinished = NULL;

  if (BOARDS_IS_LOCAL_MATCH_PAGE (page))
    unfinished = boards_autosave_dup_unfinished (boards_window_get_autosave (window),
                                                 boards_page_get_rules (page));

  if (unfinished != NULL)
    boards_window_resume (window, boards_page_get_rules (page));
  else if (BOARDS_IS_LOCAL_MATCH_PAGE (page) || BOARDS_IS_HOME_PAGE (page))
    boards_window_pop (window);
  else
    boards_window_notify (window, _ ("Open this page again to see all of it in the new language."));
}

static gboolean
reload_windows (gpointer user_data)
{
  GList *windows = gtk_window_list_toplevels ();

  use_setting ();

  for (GList *l = windows; l != NULL; l = l->next)
    if (BOARDS_IS_WINDOW (l->data))
      reload_page (l->data);

  boards_dialog_reload_all ();
  g_list_free (windows);
  return G_SOURCE_REMOVE;
}

/* The button that changed the setting is still at work, and cannot be replaced yet. */
static void
on_language_changed (GtkApplication *application)
{
  g_idle_add (reload_windows, NULL);
}

void
boards_language_watch (GtkApplication *application)
{
  g_signal_connect_object (boards_settings_get (), "changed::language",
                           G_CALLBACK (on_language_changed), application, G_CONNECT_SWAPPED);
  use_setting ();
}
