/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-endgame-row.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-bindings.h"
#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-widgets.h"

#define PIECE_SIZE 32
#define SIDES_GAP 18

struct _BoardsEndgameRow
{
  GtkBox parent_instance;

  BoardsEndgameListModel *model;
  guint index;

  GtkLabel *title;
  GtkBox *pieces;
  GtkLabel *lack;
  GtkWidget *win_button;
  GtkWidget *draw_button;
  GtkWidget *tables_button;
};

G_DEFINE_FINAL_TYPE (BoardsEndgameRow, boards_endgame_row, GTK_TYPE_BOX)

static const BoardsEndgame *
get_endgame (BoardsEndgameRow *self)
{
  return &boards_rules_get_info (boards_page_model_get_rules (self->model))->endgames[self->index];
}

static void
add_pieces (BoardsEndgameRow *self, BoardsSide side, BoardsMaterial material)
{
  BoardsRules *rules = boards_page_model_get_rules (self->model);
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "margin-end", SIDES_GAP, NULL);

  for (guint i = 0; i < info->n_pieces; i++)
    {
      g_autofree char *art = boards_art_name_piece (rules, (BoardsPiece) (i + 1));
      guint count = info->pieces[i].major ? material.major : material.basic;

      for (guint n = 0; info->pieces[i].side == side && n < count; n++)
        gtk_box_prepend (GTK_BOX (box), boards_drawing_new (art, PIECE_SIZE));
    }

  gtk_box_append (self->pieces, box);
}

/* Every row has the same buttons, so their names tell the ending too. */
static void
name_button (BoardsEndgameRow *self, GtkWidget *button)
{
  g_autofree char *name = g_strjoin (" · ", gtk_button_get_label (GTK_BUTTON (button)),
                                     _ (get_endgame (self)->name), NULL);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (button, name);
}

static void
set_up_tables_button (BoardsEndgameRow *self)
{
  guint pieces = get_endgame (self)->tables;
  g_autofree char *label = g_strdup_printf (
      /* Translators: a button that opens Preferences, where endgame tables are made. */
      ngettext ("Get Tables for %u Piece…", "Get Tables for %u Pieces…", pieces), pieces);

  gtk_button_set_label (GTK_BUTTON (self->tables_button), label);
  gtk_actionable_set_action_target (
      GTK_ACTIONABLE (self->tables_button), "(su)",
      boards_rules_get_info (boards_page_model_get_rules (self->model))->id, pieces);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->tables_button), "app.tables");
}

static void
link_button (GtkWidget *button, guint choice)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", choice);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "endgames.open");
}

static void
show_tables (BoardsEndgameRow *self)
{
  g_autofree char *lack = boards_endgame_list_model_describe_lack (self->model, self->index);
  gboolean loses_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL &&
                         gtk_widget_get_visible (self->tables_button) != (lack != NULL);

  boards_label_show_text (self->lack, lack);
  boards_set_accessible_description (self->tables_button, lack != NULL ? lack : "");
  gtk_widget_set_visible (self->win_button, lack == NULL);
  gtk_widget_set_visible (self->draw_button, lack == NULL);
  gtk_widget_set_visible (self->tables_button, lack != NULL);
  if (loses_focus)
    gtk_widget_grab_focus (lack != NULL ? self->tables_button : self->win_button);
}

GtkWidget *
boards_endgame_row_get_last_choice (BoardsEndgameRow *self)
{
  if (gtk_widget_get_visible (self->tables_button))
    return self->tables_button;

  return boards_page_model_get_cursor (self->model) % 2 == 0 ? self->win_button : self->draw_button;
}

static void
boards_endgame_row_finalize (GObject *object)
{
  g_clear_object (&BOARDS_ENDGAME_ROW (object)->model);

  G_OBJECT_CLASS (boards_endgame_row_parent_class)->finalize (object);
}

static void
boards_endgame_row_class_init (BoardsEndgameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_endgame_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-endgame-row.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameRow, title);
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameRow, pieces);
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameRow, lack);
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameRow, win_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameRow, draw_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsEndgameRow, tables_button);
}

static void
boards_endgame_row_init (BoardsEndgameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_endgame_row_new (BoardsEndgameListModel *model, guint index)
{
  BoardsEndgameRow *self = g_object_new (BOARDS_TYPE_ENDGAME_ROW, NULL);

  self->model = g_object_ref (model);
  self->index = index;

  gtk_label_set_text (self->title, _ (get_endgame (self)->name));
  add_pieces (self, BOARDS_WHITE, get_endgame (self)->attacker);
  add_pieces (self, BOARDS_BLACK, get_endgame (self)->defender);
  link_button (self->win_button, 2 * index);
  link_button (self->draw_button, 2 * index + 1);
  set_up_tables_button (self);
  name_button (self, self->win_button);
  name_button (self, self->draw_button);
  name_button (self, self->tables_button);
  boards_wrap_button_labels (GTK_WIDGET (self));
  boards_follow_signal (model, "updated", G_CALLBACK (show_tables), self);
  return GTK_WIDGET (self);
}
