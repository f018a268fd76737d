/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-settings.h"
#include "fixtures.h"
#include "rendering.h"

typedef cairo_surface_t *(*RenderFunc) (GtkWidget *board);

static void
set_text_scale (double scale)
{
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", "gtk-xft-dpi",
                (int) (96 * 1024 * scale), NULL);
}

/* Where the coordinate of the bottom left dark square may be: the square, or the frame below it. */
static GdkRectangle
get_area (const BoardsLayout *layout)
{
  int size = (int) layout->square;

  if (layout->rules == italian ())
    return (GdkRectangle){ (int) layout->x, (int) layout->y + 6 * size, size, size };

  return (GdkRectangle){ (int) layout->x, (int) layout->y + 8 * size, size, (int) layout->frame };
}

/* The bounds of the pixels that have 4.5:1 against the background of that coordinate. */
static GdkRectangle
find_text (cairo_surface_t *picture, const BoardsLayout *layout)
{
  GdkRectangle area = get_area (layout), text = { 0 };
  int inset = layout->rules == italian () ? 0 : area.width / 2;
  guint32 background =
      get_pixel (picture, area.x + inset + 2, area.y + (inset > 0 ? area.height - 1 : 0));
  /* Where the text is on a plate of another colour, the square itself may have that ratio. */
  guint32 square = get_pixel (picture, area.x + area.width - 1, area.y + area.height - 1);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (get_contrast (get_pixel (picture, x, y), background) >= 4.5 &&
          get_pixel (picture, x, y) != square)
        {
          const GdkRectangle pixel = { x, y, 1, 1 };

          gdk_rectangle_union (text.width > 0 ? &text : &pixel, &pixel, &text);
        }

  return text;
}

static void
check_growth (BoardsRules *rules, int size, RenderFunc render)
{
  static const double scales[] = { 1, 1.5 };
  BoardsBoard *board = show_board (rules, size);
  int heights[G_N_ELEMENTS (scales)];

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (cairo_surface_t) picture = NULL;

      set_text_scale (scales[i]);
      picture = render (GTK_WIDGET (board));
      heights[i] = find_text (picture, boards_board_get_layout (board)).height;
    }

  g_assert_cmpint (heights[0], >=, 5);
  g_assert_cmpfloat (heights[1], >=, 1.25 * heights[0]);
  close_widget (GTK_WIDGET (board));
}

static void
test_they_grow_with_the_text (void)
{
  g_settings_reset (boards_settings_get (), "board-theme");

  for (int size = 348; size <= 700; size *= 2)
    {
      check_growth (italian (), size, render_widget);
      check_growth (italian (), size, render_export);
      check_growth (queen_knight (), size, render_widget);
      check_growth (queen_knight (), size, render_export);
    }
}

/* Puts a piece, every mark, an arrow, the cursor and a dragged piece over that coordinate. */
static void
cover (BoardsBoard *board, const GdkRectangle *text)
{
  const BoardsLayout *layout = boards_board_get_layout (board);
  BoardsSquare square = boards_square_at (0, layout->rules == italian () ? 6 : 7);
  const BoardsPath path = { .squares = { boards_square_at (0, 0), square }, .length = 2 };
  BoardsPosition position = { 0 };
  BoardsMarks marks = { 0 };

  for (BoardsMark mark = 0; mark < BOARDS_N_MARKS; mark++)
    marks.squares[mark] = boards_square_bit (square);
  boards_marks_add_arrow (&marks, &path, BOARDS_ARROW_MOVE);
  position.squares[0] = position.squares[square] = 1;

  boards_board_set_position (board, layout->rules, &position);
  boards_board_set_marks (board, &marks);
  boards_board_set_cursor_square (board, square);
  boards_board_lift (board, 0, text->x, text->y);
}

static void
check_uncovered (BoardsRules *rules, int size, RenderFunc render)
{
  BoardsBoard *board = show_board (rules, size);
  g_autoptr (cairo_surface_t) bare = render (GTK_WIDGET (board));
  g_autoptr (cairo_surface_t) covered = NULL;
  GdkRectangle text = find_text (bare, boards_board_get_layout (board));

  g_assert_cmpint (text.height, >=, 4);
  cover (board, &text);
  covered = render (GTK_WIDGET (board));

  for (int y = text.y; y < text.y + text.height; y++)
    for (int x = text.x; x < text.x + text.width; x++)
      g_assert_cmphex (get_pixel (covered, x, y), ==, get_pixel (bare, x, y));

  close_widget (GTK_WIDGET (board));
}

static void
test_they_have_contrast_and_nothing_covers_them (void)
{
  guint n_themes;
  const BoardsTheme *themes = boards_theme_get_all (&n_themes);

  for (guint i = 0; i < n_themes; i++)
    for (int scale = 1; scale <= 2; scale++)
      {
        /* The board of a window of 360 by 600 */
        int size = scale == 1 ? 348 : 210;

        g_settings_set_string (boards_settings_get (), "board-theme", themes[i].id);
        set_text_scale (scale);
        check_uncovered (italian (), size, render_widget);
        check_uncovered (italian (), size, render_export);
        check_uncovered (queen_knight (), size, render_widget);
      }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/coordinates/they-grow-with-the-text", test_they_grow_with_the_text);
  g_test_add_func ("/coordinates/they-have-contrast-and-nothing-covers-them",
                   test_they_have_contrast_and_nothing_covers_them);

  return g_test_run ();
}
