/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-puzzle-tiles.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-attempt.h"
#include "boards-board.h"
#include "boards-drawing.h"
#include "boards-puzzle-model.h"
#include "boards-puzzle-stars.h"
#include "boards-speech.h"
#include "boards-stars.h"
#include "boards-toggle.h"
#include "boards-widgets.h"

#define COLUMNS 5
#define CHOICE_COLUMNS 3
#define SPACING 6
#define STAR_SIZE 15
#define SIDE_SIZE 16
#define BOARD_SIZE 84

struct _BoardsPuzzleTiles
{
  GtkGrid parent_instance;

  GtkWidget *suggested; /* The tile that takes the focus */
};

G_DEFINE_FINAL_TYPE (BoardsPuzzleTiles, boards_puzzle_tiles, GTK_TYPE_GRID)

static gboolean
boards_puzzle_tiles_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_PUZZLE_TILES (widget)->suggested);
}

static gboolean
boards_puzzle_tiles_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (boards_puzzle_tiles_parent_class)->focus (widget, direction);

  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static gboolean
focus_first (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (widget));
}

static gboolean
focus_last (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (gtk_widget_get_last_child (widget));
}

static void
boards_puzzle_tiles_class_init (BoardsPuzzleTilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = boards_puzzle_tiles_grab_focus;
  widget_class->focus = boards_puzzle_tiles_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, focus_first, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, focus_last, NULL);

  /* The role of buttons that share one Tab stop */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

static void
boards_puzzle_tiles_init (BoardsPuzzleTiles *self)
{
  g_object_set (self, "column-homogeneous", TRUE, "column-spacing", SPACING, "row-spacing", SPACING,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "puzzle-tiles");
}

static BoardsPosition
get_start (BoardsRules *rules, guint index)
{
  BoardsPosition position = { 0 };

  boards_rules_parse_position (rules, boards_rules_get_info (rules)->get_puzzle (index).position,
                               &position, NULL);
  return position;
}

static const char *
name_turn (BoardsRules *rules, guint index)
{
  return _ (boards_rules_get_info (rules)->turn_texts[get_start (rules, index).turn]);
}

/* Puts a piece of the side that solves the puzzle beside its number. */
static GtkWidget *
add_side (GtkWidget *number, BoardsRules *rules, guint index)
{
  g_autofree char *art = boards_art_name_side (rules, get_start (rules, index).turn);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), number);
  gtk_box_append (GTK_BOX (box), boards_drawing_new (art, SIDE_SIZE));
  return box;
}

static GtkWidget *
make_tile (BoardsRules *rules, guint index, guint earned)
{
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name = boards_name_puzzle (index);
  g_autofree char *count = boards_stars_describe (earned, BOARDS_PUZZLE_STARS);
  g_autofree char *description = g_strjoin (", ", count, name_turn (rules, index), NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = gtk_label_new (number);
  GtkWidget *stars = boards_stars_new (STAR_SIZE);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_widget_add_css_class (label, "heading");
  boards_stars_set (BOARDS_STARS (stars), earned, BOARDS_PUZZLE_STARS);
  gtk_widget_set_halign (stars, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), add_side (label, rules, index));
  gtk_box_append (GTK_BOX (box), stars);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "puzzles.open");
  boards_widget_set_css_class (tile, "solved", earned > 0);
  boards_set_accessible_name (tile, name);
  boards_set_accessible_description (tile, description);

  return tile;
}

static void
update_choice (GtkActionable *tile, BoardsPuzzleListModel *model)
{
  guint index = g_variant_get_uint32 (gtk_actionable_get_action_target_value (tile));

  g_object_set (tile, "active", boards_puzzle_list_model_is_chosen (model, index), NULL);
}

static GtkWidget *
make_board (BoardsRules *rules, guint index)
{
  BoardsBoard *board =
      g_object_new (BOARDS_TYPE_BOARD, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "width-request", BOARD_SIZE, "height-request", BOARD_SIZE, NULL);
  const BoardsPosition position = get_start (rules, index);

  boards_board_force_coordinates (board, FALSE);
  boards_board_set_position (board, rules, &position);
  return GTK_WIDGET (board);
}

static GtkWidget *
make_choice (BoardsPuzzleListModel *model, guint index)
{
  BoardsRules *rules = boards_page_model_get_rules (model);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name = boards_name_puzzle (index);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", number, "halign",
                                   GTK_ALIGN_CENTER, "can-focus", FALSE, "can-target", FALSE, NULL);
  GtkActionable *tile = g_object_new (BOARDS_TYPE_TOGGLE, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), make_board (rules, index));
  gtk_box_append (GTK_BOX (box), add_side (check, rules, index));
  g_object_bind_property (tile, "active", check, "active", G_BINDING_DEFAULT);

  gtk_actionable_set_action_target (tile, "u", index);
  gtk_actionable_set_action_name (tile, "puzzles.choose");
  boards_set_accessible_name (GTK_WIDGET (tile), name);
  boards_set_accessible_description (GTK_WIDGET (tile), name_turn (rules, index));
  g_signal_connect_object (model, "updated", G_CALLBACK (update_choice), tile, G_CONNECT_SWAPPED);
  update_choice (tile, model);

  return GTK_WIDGET (tile);
}

GtkWidget *
boards_puzzle_tiles_new (BoardsPuzzleListModel *model, guint grade)
{
  BoardsRules *rules = boards_page_model_get_rules (model);
  gboolean choosing = boards_puzzle_list_model_is_choosing (model);
  int n_columns = choosing ? CHOICE_COLUMNS : COLUMNS;
  BoardsPuzzleTiles *self = g_object_new (BOARDS_TYPE_PUZZLE_TILES, NULL);
  BoardsPuzzleRange range = boards_puzzle_list_model_get_page (model, grade);
  g_autofree guint8 *stars = boards_puzzle_stars_list (rules);

  for (guint i = range.first; i < range.end; i++)
    {
      GtkWidget *tile = choosing ? make_choice (model, i) : make_tile (rules, i, stars[i]);
      int place = (int) (i - range.first);

      gtk_grid_attach (GTK_GRID (self), tile, place % n_columns, place / n_columns, 1, 1);
      if (i == range.suggested)
        self->suggested = tile;
    }

  return GTK_WIDGET (self);
}
