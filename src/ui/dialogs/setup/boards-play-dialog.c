/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-play-dialog.h"

#include <glib/gi18n.h>

#include "boards-compat.h"
#include "boards-setup-controls.h"
#include "boards-widgets.h"

/* The page keeps the model for as long as the question is open. */
#define SETUP_KEY "boards-setup-model"

static void
on_answered (gpointer page, BoardsAnswer answer)
{
  g_autoptr (BoardsSetupModel) setup = g_object_steal_data (page, SETUP_KEY);
  g_autoptr (BoardsBoardModel) model = NULL;

  if (answer != BOARDS_ANSWER_ACCEPT || setup == NULL)
    return;

  g_object_get (page, "model", &model, NULL);
  boards_setup_model_play (setup, boards_page_model_get_navigator (model));
}

/* On GTK 4.8, a popover that goes away while it is open leaves the window without input. */
static void
close_popover (gpointer widget, gpointer data)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (widget);
}

static void
on_page_unrealized (GtkWidget *page, GObject *dialog)
{
  if (g_object_get_data (G_OBJECT (page), SETUP_KEY) == NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    return;

  boards_widget_foreach (GTK_WIDGET (dialog), close_popover, NULL);
  boards_alert_close (dialog);
}

void
boards_play_from_here_action (GtkWidget *page, const char *action, GVariant *parameter)
{
  const BoardsAlert alert = {
    .heading = _ ("Play From Here"),
    .decline = _ ("_Cancel"),
    .accept = _ ("_Play"),
  };
  g_autoptr (BoardsBoardModel) model = NULL;
  g_autoptr (GtkWidget) play_button = NULL;
  BoardsSetupModel *setup;
  GObject *dialog;

  /* A second click may come before the question has taken the input. */
  if (g_object_get_data (G_OBJECT (page), SETUP_KEY) != NULL)
    return;

  g_object_get (page, "model", &model, NULL);
  setup = boards_setup_model_new_from_here (model);
  if (setup == NULL)
    return;

  g_object_set_data_full (G_OBJECT (page), SETUP_KEY, setup, g_object_unref);
  dialog = boards_alert_with_form (page, &alert, boards_setup_controls_new (setup), on_answered);

  /* The first of the controls would have the focus, and would take Enter for itself. */
  g_object_get (dialog, "default-widget", &play_button, NULL);
  g_object_set (dialog, "focus-widget", play_button, NULL);
  g_signal_connect_object (page, "unrealize", G_CALLBACK (on_page_unrealized), dialog,
                           G_CONNECT_DEFAULT);
}
