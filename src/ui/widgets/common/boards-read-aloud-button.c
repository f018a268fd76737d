/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-read-aloud-button.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-read-aloud.h"
#include "boards-settings.h"
#include "boards-speech.h"

struct _BoardsReadAloudButton
{
  GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsReadAloudButton, boards_read_aloud_button, GTK_TYPE_TOGGLE_BUTTON)

static guint turned_on_signal;

/* Why it is on and yet quiet, or NULL. */
static char *
dup_problem (BoardsReadAloudButton *self)
{
  char *problem = NULL;

  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self)))
    g_object_get (boards_read_aloud_get_default (), "problem", &problem, NULL);

  return problem;
}

static void
update_icon (BoardsReadAloudButton *self)
{
  g_autofree char *problem = dup_problem (self);

  gtk_button_set_icon_name (GTK_BUTTON (self), problem != NULL ? "boards-speaker-quiet-symbolic"
                                                               : "boards-speaker-symbolic");

  /* GTK 4.8 would read the icon's class name as its label. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self)), -1);
}

/* Not "tooltip-text", which would also become the button's name or description. */
static gboolean
boards_read_aloud_button_query_tooltip (GtkWidget *widget,
                                        int x,
                                        int y,
                                        gboolean keyboard_mode,
                                        GtkTooltip *tooltip)
{
  g_autofree char *problem = dup_problem (BOARDS_READ_ALOUD_BUTTON (widget));

  gtk_tooltip_set_text (tooltip, problem != NULL ? problem : _ ("Read Aloud"));
  return TRUE;
}

static void
boards_read_aloud_button_clicked (GtkButton *button)
{
  GTK_BUTTON_CLASS (boards_read_aloud_button_parent_class)->clicked (button);

  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    {
      boards_read_aloud_turned_on ();
      g_signal_emit (button, turned_on_signal, 0);
    }
}

static gboolean
on_shortcut (GtkWidget *widget, GVariant *arguments, gpointer self)
{
  g_signal_emit_by_name (self, "clicked");

  /* A screen reader tells the state only of the widget that has the focus. */
  if (!gtk_toggle_button_get_active (self) && !gtk_widget_is_focus (self))
    boards_speak (self, _ ("Read Aloud is off."));

  return GDK_EVENT_STOP;
}

static void
boards_read_aloud_button_class_init (BoardsReadAloudButtonClass *klass)
{
  GTK_WIDGET_CLASS (klass)->query_tooltip = boards_read_aloud_button_query_tooltip;
  GTK_BUTTON_CLASS (klass)->clicked = boards_read_aloud_button_clicked;

  /* As for BoardsToggle: Orca does not tell the state of a toggle button of GTK 4.8. */
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_CHECKBOX);

  turned_on_signal = g_signal_new ("turned-on", BOARDS_TYPE_READ_ALOUD_BUTTON, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_read_aloud_button_init (BoardsReadAloudButton *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  boards_set_accessible_name (widget, _ ("Read Aloud"));

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_r, GDK_CONTROL_MASK),
                              gtk_callback_action_new (on_shortcut, self, NULL)));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (keys));

  g_settings_bind (boards_settings_get_player (), "read-aloud", self, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect (self, "notify::active", G_CALLBACK (update_icon), NULL);
  boards_follow_signal (boards_read_aloud_get_default (), "notify::problem",
                        G_CALLBACK (update_icon), self);
}

GtkWidget *
boards_read_aloud_button_new (void)
{
  return g_object_new (BOARDS_TYPE_READ_ALOUD_BUTTON, NULL);
}
