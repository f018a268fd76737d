/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-app-actions.h"

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_quit (application);
}

void
boards_app_actions_install (GtkApplication *application)
{
  static const GActionEntry actions[] = {
    { "quit", quit_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (application, "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
}
