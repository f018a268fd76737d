/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-player-popover.h"

#include <glib/gi18n.h>

#include "boards-tournament-players.h"

struct _BoardsPlayerPopover
{
  GtkPopover parent_instance;

  BoardsTournamentModel *model; /* The page around it keeps this. */
  guint row;
  GtkEditable *entry;
  GtkButton *toggle_button;
};

G_DEFINE_FINAL_TYPE (BoardsPlayerPopover, boards_player_popover, GTK_TYPE_POPOVER)

static void
on_rename (BoardsPlayerPopover *self)
{
  if (boards_tournament_players_rename (self->model, self->row,
                                        gtk_editable_get_text (self->entry)))
    gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_toggle (BoardsPlayerPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  boards_tournament_players_toggle (self->model, self->row);
}

static void
boards_player_popover_class_init (BoardsPlayerPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-player-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsPlayerPopover, entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsPlayerPopover, toggle_button);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_toggle);
}

static void
boards_player_popover_init (BoardsPlayerPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_player_popover_new (BoardsTournamentModel *model, guint row)
{
  BoardsPlayerPopover *self = g_object_new (BOARDS_TYPE_PLAYER_POPOVER, NULL);
  const BoardsEntrant *entrant = boards_tournament_players_get_editable (model, row);
  gboolean can_add;

  g_object_get (model, "can-add", &can_add, NULL);
  self->model = model;
  self->row = row;
  gtk_editable_set_text (self->entry, entrant->name);
  gtk_button_set_label (self->toggle_button,
                        entrant->withdrawn ? C_ ("player", "Add") : C_ ("player", "Withdraw"));
  gtk_widget_set_visible (GTK_WIDGET (self->toggle_button), can_add);

  return GTK_WIDGET (self);
}
