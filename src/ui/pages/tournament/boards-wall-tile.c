/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-wall-tile.h"

#include <glib/gi18n.h>

#include "boards-board.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-standings.h"
#include "boards-tournament-tables.h"
#include "boards-widgets.h"
#include "boards-zoom.h"

/* Of the tile's width */
#define LINE_HEIGHT ((BOARDS_WALL_TILE_RATIO - 1) / 2)

#define MAX_ZOOM 8

/* The height of a name at which the note has its own size */
#define NOTE_LINE_HEIGHT 24.0

struct _BoardsWallTile
{
  GtkWidget parent_instance;

  GtkWidget *board;
  GtkWidget *note; /* In place of a wooden board */
  GtkWidget *names[BOARDS_N_SIDES];
  GtkWidget *points[BOARDS_N_SIDES]; /* Once the game has a result */
  GtkWidget *clocks[BOARDS_N_SIDES]; /* Until then, if it has any */
};

G_DEFINE_FINAL_TYPE (BoardsWallTile, boards_wall_tile, GTK_TYPE_WIDGET)

static void
boards_wall_tile_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsWallTile *self = BOARDS_WALL_TILE (widget);
  int line = (int) (width * LINE_HEIGHT);
  int size = MAX (width, boards_widget_get_minimum (self->board, GTK_ORIENTATION_HORIZONTAL, -1));

  gtk_widget_size_allocate (self->board, &(GtkAllocation){ 0, line, size, size }, -1);
  if (gtk_widget_get_visible (self->note))
    boards_allocate_zoomed (self->note, (GdkRectangle){ line, line, width - 2 * line, width },
                            line / NOTE_LINE_HEIGHT);
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      int y = side == BOARDS_WHITE ? line + width : 0;
      gboolean has_clock = gtk_widget_get_visible (self->clocks[side]);
      GtkWidget *figure = has_clock ? self->clocks[side] : self->points[side];
      int taken = gtk_widget_get_visible (figure) ? line * (has_clock ? 8 : 5) / 4 : 0;

      boards_allocate_zoomed (self->names[side], (GdkRectangle){ 0, y, width - taken, line },
                              MAX_ZOOM);
      if (taken > 0)
        boards_allocate_zoomed (figure, (GdkRectangle){ width - taken, y, taken, line }, MAX_ZOOM);
    }
}

static void
boards_wall_tile_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_wall_tile_parent_class)->dispose (object);
}

static void
boards_wall_tile_class_init (BoardsWallTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_wall_tile_dispose;
  widget_class->size_allocate = boards_wall_tile_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "walltile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static GtkWidget *
add_child (BoardsWallTile *self, GType type)
{
  GtkWidget *child = g_object_new (type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

static void
boards_wall_tile_init (BoardsWallTile *self)
{
  self->board = add_child (self, BOARDS_TYPE_BOARD);
  boards_board_force_coordinates (BOARDS_BOARD (self->board), FALSE);
  self->note = add_child (self, GTK_TYPE_LABEL);
  g_object_set (self->note, "label", C_ ("player", "On a wooden board"), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      self->names[side] = add_child (self, GTK_TYPE_LABEL);
      g_object_set (self->names[side], "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
      self->points[side] = add_child (self, GTK_TYPE_LABEL);
      gtk_widget_add_css_class (self->points[side], "points");
      self->clocks[side] = add_child (self, GTK_TYPE_LABEL);
      gtk_widget_add_css_class (self->clocks[side], "clock");
    }
}

/* The player who had White first stays at the bottom, so the board turns when they swap sides. */
static void
show_position (BoardsBoard *board, const BoardsLiveBoard *live)
{
  BoardsMarks marks = { 0 };

  if (live->has_move)
    boards_marks_add_path (&marks, &live->move.path, BOARDS_MARK_LAST_MOVE);

  boards_board_set_flipped (board, live->match_round % 2 == 1);
  boards_board_set_position (board, live->rules, &live->position);
  boards_board_set_marks (board, &marks);
}

void
boards_wall_tile_show_clocks (BoardsWallTile *self, BoardsTournamentWall *wall, guint board)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      BoardsWallClock clock = { 0 };
      g_autofree char *digits = NULL;

      if (!gtk_widget_get_visible (self->points[side]) &&
          boards_tournament_wall_read_clock (wall, board, side, g_get_monotonic_time (), &clock))
        digits = g_strdup_printf ("%u:%02u", clock.seconds / 60, clock.seconds % 60);

      boards_label_show_text (GTK_LABEL (self->clocks[side]), digits);
      boards_widget_set_css_class (self->clocks[side], "running", clock.is_running);
    }
}

void
boards_wall_tile_show (BoardsWallTile *self, BoardsTournamentWall *wall, guint board)
{
  const BoardsTextRow *row = boards_tournament_wall_get_games (wall)->rows->pdata[board];
  const BoardsLiveBoard *live = boards_tournament_wall_get_board (wall, board);
  BoardsResult result = boards_tournament_wall_get_result (wall, board);
  g_autofree char *top = g_strdup_printf ("%s. %s", row->cells[BOARDS_GAME_COLUMN_BOARD],
                                          row->cells[BOARDS_GAME_COLUMN_BLACK]);
  g_autofree char *position =
      live != NULL ? boards_describe_position (live->rules, &live->position) : NULL;

  boards_label_show_text (GTK_LABEL (self->names[BOARDS_BLACK]), top);
  boards_label_show_text (GTK_LABEL (self->names[BOARDS_WHITE]),
                          row->cells[BOARDS_GAME_COLUMN_WHITE]);
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_autofree char *points = g_strdup_printf ("%u", boards_result_get_points (result, side));

      boards_label_show_text (GTK_LABEL (self->points[side]),
                              result != BOARDS_RESULT_NONE ? points : NULL);
    }

  boards_wall_tile_show_clocks (self, wall, board);
  gtk_widget_set_child_visible (self->board, live != NULL);
  gtk_widget_set_visible (self->note,
                          live == NULL && boards_tournament_wall_is_wooden (wall, board));
  boards_widget_set_css_class (GTK_WIDGET (self), "wooden", live == NULL);
  if (live != NULL)
    show_position (BOARDS_BOARD (self->board), live);

  boards_set_accessible_name (GTK_WIDGET (self), row->description);
  boards_set_accessible_description (GTK_WIDGET (self), position);
}
