/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-cell.h"

#include "boards-a11y-bus.h"
#include "boards-a11y-source.h"
#include "boards-speech.h"

struct _BoardsCell
{
  GtkWidget parent_instance;

  char *name;
};

G_DEFINE_FINAL_TYPE (BoardsCell, boards_cell, GTK_TYPE_WIDGET)

static void
on_listeners (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsCell) self = data;
  BoardsListeners listeners;

  if (boards_a11y_bus_get_listeners_finish (result, &listeners) &&
      (listeners & BOARDS_LISTENS_FOR_TEXT_SELECTION) && gtk_widget_has_focus (GTK_WIDGET (self)))
    boards_a11y_source_show_in_braille (self->name);
}

/* Up to version 46, Orca brailles a cell only through AT-SPI's table interface, which GTK does not
 * have. Orca 47 does not braille a cell's new name. */
static void
show_in_braille (BoardsCell *self)
{
  if (self->name != NULL && gtk_widget_has_focus (GTK_WIDGET (self)))
    boards_a11y_bus_get_listeners (NULL, on_listeners, g_object_ref (self));
}

static void
activate_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate (widget);
}

static void
boards_cell_finalize (GObject *object)
{
  g_free (BOARDS_CELL (object)->name);

  G_OBJECT_CLASS (boards_cell_parent_class)->finalize (object);
}

static void
boards_cell_class_init (BoardsCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_cell_finalize;

  gtk_widget_class_set_activate_signal (
      widget_class, g_signal_new ("activate", BOARDS_TYPE_CELL, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                                  0, NULL, NULL, NULL, G_TYPE_NONE, 0));
  gtk_widget_class_install_action (widget_class, "cell.activate", NULL, activate_action);
  gtk_widget_class_set_css_name (widget_class, "square");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
boards_cell_init (BoardsCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (show_in_braille), NULL);
}

GtkWidget *
boards_cell_new (void)
{
  return g_object_new (BOARDS_TYPE_CELL, NULL);
}

void
boards_cell_set_name (BoardsCell *self, const char *name)
{
  /* Every update is a message to the screen reader, and most squares stay as they are. */
  if (g_strcmp0 (self->name, name) == 0)
    return;

  g_free (self->name);
  self->name = g_strdup (name);
  boards_set_accessible_name (GTK_WIDGET (self), name);
  show_in_braille (self);
}
