/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-row.h"

#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-text.h"
#include "boards-widgets.h"

struct _BoardsGameRow
{
  GtkWidget parent_instance;

  BoardsDrawing *drawing;
  GtkWidget *warning;
  GtkLabel *title;
  GtkLabel *detail;
  GtkLabel *result;
  BoardsStars *stars;
};

G_DEFINE_FINAL_TYPE (BoardsGameRow, boards_game_row, GTK_TYPE_WIDGET)

static void
boards_game_row_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_game_row_parent_class)->dispose (object);
}

static void
boards_game_row_class_init (BoardsGameRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_game_row_dispose;

  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-row.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGameRow, drawing);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameRow, warning);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameRow, title);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameRow, detail);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameRow, result);
  gtk_widget_class_bind_template_child (widget_class, BoardsGameRow, stars);

  gtk_widget_class_set_css_name (widget_class, "gamerow");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_row_init (BoardsGameRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
boards_game_row_show (BoardsGameRow *self, const BoardsSummary *summary)
{
  gtk_widget_set_visible (self->warning, summary->art == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->drawing), summary->art != NULL);
  if (summary->art != NULL)
    boards_drawing_set_art (self->drawing, summary->art);

  boards_label_show_text (self->title, summary->title);
  boards_label_show_text (self->detail, summary->detail);
  boards_label_show_text (self->result, summary->result);

  gtk_widget_set_visible (GTK_WIDGET (self->stars), summary->possible_stars > 0);
  if (summary->possible_stars > 0)
    boards_stars_set (self->stars, summary->stars, summary->possible_stars);

  boards_game_row_name_item (GTK_WIDGET (self), summary);
}

void
boards_game_row_name_item (GtkWidget *row, const BoardsSummary *summary)
{
  g_autoptr (GString) name = g_string_new (NULL);

  boards_text_append_sentence (name, summary->title);
  boards_text_append_sentence (name, summary->detail);
  boards_text_append_sentence (name, summary->result);
  if (summary->possible_stars > 0)
    {
      g_autofree char *stars = boards_stars_describe (summary->stars, summary->possible_stars);

      boards_text_append_sentence (name, stars);
    }

  boards_set_accessible_name (gtk_widget_get_parent (row), name->str);
}

GtkWidget *
boards_game_row_add_button (BoardsGameRow *self, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, NULL);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_parent (button, GTK_WIDGET (self));

  return button;
}
