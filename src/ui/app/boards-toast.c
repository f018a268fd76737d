/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-toast.h"

#include <glib/gi18n.h>

#include "boards-speech.h"
#include "boards-widgets.h"

#define SECONDS 3
#define BUTTON_SECONDS 15
#define CHARACTERS_A_SECOND 12

struct _BoardsToast
{
  GtkWidget parent_instance;

  GtkLabel *label;
  GtkWidget *button;

  GtkWidget *target; /* Weak */
  const char *action;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (BoardsToast, boards_toast, GTK_TYPE_WIDGET)

static void
on_timeout (gpointer data)
{
  BOARDS_TOAST (data)->timeout = 0;
  boards_toast_hide (data);
}

static void
on_button_clicked (BoardsToast *self)
{
  boards_toast_hide (self);
  if (self->target != NULL)
    gtk_widget_activate_action (self->target, self->action, NULL);
}

static void
boards_toast_dispose (GObject *object)
{
  g_clear_handle_id (&BOARDS_TOAST (object)->timeout, g_source_remove);
  g_clear_weak_pointer (&BOARDS_TOAST (object)->target);
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_toast_parent_class)->dispose (object);
}

static void
boards_toast_class_init (BoardsToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_toast_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsToast, label);
  gtk_widget_class_bind_template_child (widget_class, BoardsToast, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback (widget_class, boards_toast_hide);
  gtk_widget_class_set_css_name (widget_class, "toast");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_toast_init (BoardsToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
boards_toast_show_with_button (BoardsToast *self,
                               const char *text,
                               const char *label,
                               GtkWidget *target,
                               const char *action)
{
  guint seconds =
      (action != NULL ? BUTTON_SECONDS : SECONDS) + g_utf8_strlen (text, -1) / CHARACTERS_A_SECOND;

  g_set_weak_pointer (&self->target, action != NULL ? target : NULL);
  self->action = g_intern_string (action);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (seconds * 1000, on_timeout, self);

  gtk_label_set_text (self->label, text);
  gtk_button_set_label (GTK_BUTTON (self->button), label);
  gtk_widget_set_visible (self->button, action != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  boards_speak (GTK_WIDGET (self), text);
}

void
boards_toast_show (BoardsToast *self, const char *text, GtkWidget *target, const char *undo_action)
{
  boards_toast_show_with_button (self, text, C_ ("deletion", "Undo"), target, undo_action);
}

void
boards_toast_hide (BoardsToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_label_set_text (self->label, "");
}
