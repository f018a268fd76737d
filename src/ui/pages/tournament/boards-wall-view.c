/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-wall-view.h"

#include "boards-bindings.h"
#include "boards-cell-row.h"
#include "boards-focus.h"
#include "boards-keys.h"
#include "boards-speech.h"
#include "boards-tournament-wall.h"
#include "boards-wall-tile.h"
#include "boards-widgets.h"
#include "boards-zoom.h"

/* Lengths are in units, of which this many fill the screen's shorter side. */
#define UNITS 540.0
#define GAP 9
#define HEADING_HEIGHT 32
#define MAX_TABLE_ZOOM 1.5

/* Of the width */
#define STANDINGS_SHARE 0.27
#define LONE_TABLE_SHARE 0.66

#define SHORT_STANDINGS "3*4"

struct _BoardsWallView
{
  GtkWidget parent_instance;

  BoardsTournamentWall *wall;
  GtkWidget *heading;
  GtkWidget *games;
  GtkWidget *standings;
  GtkWidget *buttons;
  GtkWidget *leave_button;
  GPtrArray *tiles;
};

G_DEFINE_FINAL_TYPE (BoardsWallView, boards_wall_view, GTK_TYPE_WIDGET)

static void
show_tiles (BoardsWallView *self)
{
  const BoardsTextTable *games = boards_tournament_wall_get_games (self->wall);
  BoardsWallRange range = { 0 };

  if (boards_tournament_wall_shows_boards (self->wall))
    range = boards_tournament_wall_get_range (self->wall, games);

  while (self->tiles->len > range.length)
    gtk_widget_unparent (g_ptr_array_steal_index (self->tiles, self->tiles->len - 1));
  while (self->tiles->len < range.length)
    {
      GtkWidget *tile = g_object_new (BOARDS_TYPE_WALL_TILE, NULL);

      gtk_widget_insert_before (tile, GTK_WIDGET (self), self->games);
      g_ptr_array_add (self->tiles, tile);
    }

  for (guint i = 0; i < range.length; i++)
    boards_wall_tile_show (self->tiles->pdata[i], self->wall, range.first + i);
}

static void
show_clocks (BoardsWallView *self)
{
  guint first =
      boards_tournament_wall_get_range (self->wall, boards_tournament_wall_get_games (self->wall))
          .first;

  for (guint i = 0; i < self->tiles->len; i++)
    boards_wall_tile_show_clocks (self->tiles->pdata[i], self->wall, first + i);
}

static GtkWidget *
add_row (GtkWidget *box, const char *columns, const char *const *cells)
{
  GtkWidget *row = boards_cell_row_new (FALSE);

  boards_cell_row_set_cells (BOARDS_CELL_ROW (row), columns, cells);
  gtk_box_append (GTK_BOX (box), row);
  return row;
}

/* A NULL `table` hides the box. */
static void
show_table (BoardsWallView *self, GtkWidget *box, const BoardsTextTable *table, const char *columns)
{
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *title = NULL;
  BoardsWallRange range;

  boards_widget_remove_children (box);
  gtk_widget_set_visible (box, table != NULL);
  if (table == NULL)
    return;

  range = boards_tournament_wall_get_range (self->wall, table);
  title = boards_tournament_wall_number_page (self->wall, table, table->title);
  if (columns == NULL)
    columns = table->columns;
  if (table != boards_tournament_wall_get_games (self->wall))
    gtk_widget_add_css_class (add_row (box, "*", (const char *[]){ title }), "title");
  gtk_widget_add_css_class (add_row (box, columns, (const char *const *) table->headings),
                            "headings");

  for (guint i = range.first; i < range.first + range.length; i++)
    {
      const BoardsTextRow *row = table->rows->pdata[i];

      add_row (box, columns, (const char *const *) row->cells);
      g_string_append_printf (words, "%s\n", row->description);
    }

  boards_set_accessible_name (box, table->title);
  boards_set_accessible_description (box, g_strchomp (words->str));
}

static void
show_all (BoardsWallView *self)
{
  const BoardsTextTable *games = boards_tournament_wall_get_games (self->wall);
  g_autofree char *heading = boards_tournament_wall_dup_heading (self->wall);

  gtk_label_set_text (GTK_LABEL (self->heading), heading);
  show_tiles (self);
  show_table (self, self->games, self->tiles->len == 0 ? games : NULL, NULL);
  show_table (self, self->standings, boards_tournament_wall_get_standings (self->wall),
              games != NULL ? SHORT_STANDINGS : NULL);
}

static void
allocate_tiles (BoardsWallView *self, GdkRectangle area, int gap)
{
  int n = (int) self->tiles->len, n_columns = 1, width = 1, height, n_rows;

  for (int columns = 1; columns <= n; columns++)
    {
      int rows = (n + columns - 1) / columns;
      int by_width = (area.width + gap) / columns - gap;
      int by_height = (area.height + gap) / rows - gap;
      int fitting = MIN (by_width, (int) (by_height / BOARDS_WALL_TILE_RATIO));

      if (fitting > width)
        {
          width = fitting;
          n_columns = columns;
        }
    }

  height = (int) (width * BOARDS_WALL_TILE_RATIO);
  n_rows = (n + n_columns - 1) / n_columns;
  for (int i = 0; i < n; i++)
    {
      int cell_width = (area.width + gap) / n_columns, cell_height = (area.height + gap) / n_rows;
      GtkAllocation place = { area.x + i % n_columns * cell_width + (cell_width - gap - width) / 2,
                              area.y + i / n_columns * cell_height +
                                  (cell_height - gap - height) / 2,
                              width, height };

      gtk_widget_measure (self->tiles->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                          NULL);
      gtk_widget_size_allocate (self->tiles->pdata[i], &place, -1);
    }
}

static void
boards_wall_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsWallView *self = BOARDS_WALL_VIEW (widget);
  double unit = MIN (width, height) / UNITS;
  int gap = (int) (GAP * unit), top = gap + (int) (HEADING_HEIGHT * unit);
  int bottom =
      height - gap - boards_widget_get_minimum (self->buttons, GTK_ORIENTATION_VERTICAL, -1);
  gboolean has_games = self->tiles->len > 0 || gtk_widget_get_visible (self->games);
  int side = (int) (width * (has_games ? STANDINGS_SHARE : LONE_TABLE_SHARE));
  GdkRectangle games = { gap, top + gap, width - side - 4 * gap, height - top - 2 * gap };
  GdkRectangle standings = { has_games ? width - side - gap : (width - side) / 2, top + gap, side,
                             bottom - top - 2 * gap };

  boards_allocate_zoomed (self->heading, (GdkRectangle){ gap, gap, width - 2 * gap, top - gap },
                          2 * unit);
  allocate_tiles (self, games, gap);
  if (gtk_widget_get_visible (self->games))
    boards_allocate_zoomed (self->games, games, MAX_TABLE_ZOOM * unit);
  if (gtk_widget_get_visible (self->standings))
    boards_allocate_zoomed (self->standings, standings, (has_games ? 1 : MAX_TABLE_ZOOM) * unit);
  boards_allocate_zoomed (self->buttons,
                          (GdkRectangle){ standings.x, bottom, side, height - gap - bottom }, 1);
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_tournament_wall_turn (BOARDS_WALL_VIEW (widget)->wall,
                               g_str_equal (action, "wall.next") ? 1 : -1);
}

static gboolean
boards_wall_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (BOARDS_WALL_VIEW (widget)->leave_button);
}

static void
boards_wall_view_dispose (GObject *object)
{
  BoardsWallView *self = BOARDS_WALL_VIEW (object);

  g_clear_object (&self->wall);
  g_clear_pointer (&self->tiles, g_ptr_array_unref);
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_wall_view_parent_class)->dispose (object);
}

static void
boards_wall_view_class_init (BoardsWallViewClass *klass)
{
  static const BoardsAction actions[] = {
    { "wall.previous", turn_action, GDK_KEY_Left },
    { "wall.next", turn_action, GDK_KEY_Right },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_wall_view_dispose;
  widget_class->size_allocate = boards_wall_view_size_allocate;
  widget_class->grab_focus = boards_wall_view_grab_focus;
  widget_class->focus = boards_focus_children_in_order;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-wall-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsWallView, heading);
  gtk_widget_class_bind_template_child (widget_class, BoardsWallView, games);
  gtk_widget_class_bind_template_child (widget_class, BoardsWallView, standings);
  gtk_widget_class_bind_template_child (widget_class, BoardsWallView, buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsWallView, leave_button);
  gtk_widget_class_set_css_name (widget_class, "wall");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_wall_view_init (BoardsWallView *self)
{
  self->tiles = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_wall_view_new (BoardsOnlineSession *session)
{
  BoardsWallView *self = g_object_new (BOARDS_TYPE_WALL_VIEW, NULL);

  self->wall = boards_tournament_wall_new (session);
  boards_follow_signal (self->wall, "changed", G_CALLBACK (show_all), self);
  boards_follow_signal (self->wall, "boards-changed", G_CALLBACK (show_tiles), self);
  g_signal_connect_object (self->wall, "tick", G_CALLBACK (show_clocks), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
