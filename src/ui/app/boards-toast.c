/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-toast.h"

#include "boards-speech.h"
#include "boards-widgets.h"

#define SECONDS 3
#define UNDO_SECONDS 15
#define CHARACTERS_A_SECOND 12

struct _BoardsToast
{
  GtkWidget parent_instance;

  GtkLabel *label;
  GtkWidget *undo_button;

  GtkWidget *target; /* Weak */
  const char *undo_action;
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
on_undo_clicked (BoardsToast *self)
{
  boards_toast_hide (self);
  if (self->target != NULL)
    gtk_widget_activate_action (self->target, self->undo_action, NULL);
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
  gtk_widget_class_bind_template_child (widget_class, BoardsToast, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, on_undo_clicked);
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
boards_toast_show (BoardsToast *self, const char *text, GtkWidget *target, const char *undo_action)
{
  guint seconds = (undo_action != NULL ? UNDO_SECONDS : SECONDS) +
                  g_utf8_strlen (text, -1) / CHARACTERS_A_SECOND;

  g_set_weak_pointer (&self->target, undo_action != NULL ? target : NULL);
  self->undo_action = g_intern_string (undo_action);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (seconds * 1000, on_timeout, self);

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->undo_button, undo_action != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  boards_speak (GTK_WIDGET (self), text);
}

void
boards_toast_hide (BoardsToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_label_set_text (self->label, "");
}
