/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each ratio compares the pixels of two pictures: one with a thing, and one without it. */

#include <adwaita.h>

#include "boards-drawing.h"
#include "boards-settings.h"
#include "boards-style.h"
#include "fixtures.h"
#include "rendering.h"

/* The board of a window of 360 by 600, where lines are thinnest */
#define BOARD_SIZE 348
/* The smallest piece off the board, which is in a clock */
#define DRAWING_SIZE 24

typedef struct
{
  const char *theme;
  double black_man; /* Its colour as a whole */
  double white_man;
  double outline; /* Of any piece, mark, arrow or cursor */
} Minimum;

static const Minimum minimums[] = {
  { "contrast", 4.5, 4.5, 4.5 },
  { "wood", 4.5, 2.3, 2.5 },
  { "meadow", 4.5, 2.3, 2.5 },
  { "sea", 4.5, 2.3, 2.5 },
};

typedef struct
{
  cairo_surface_t *with;
  cairo_surface_t *without;
} Pictures;

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a < *(const double *) b) - (*(const double *) a > *(const double *) b);
}

/* The ratio that `n_pixels` of an area reach. */
static double
measure (const Pictures *pictures, graphene_point_t centre, int size, int n_pixels)
{
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  int left = (int) (centre.x - size / 2.0), top = (int) (centre.y - size / 2.0);

  for (int y = top; y < top + size; y++)
    for (int x = left; x < left + size; x++)
      {
        double ratio =
            get_contrast (get_pixel (pictures->with, x, y), get_pixel (pictures->without, x, y));

        g_array_append_val (ratios, ratio);
      }

  g_array_sort (ratios, compare_descending);
  return g_array_index (ratios, double, n_pixels - 1);
}

/* The median over the middle of a square. */
static double
measure_body (const Pictures *pictures, const BoardsLayout *layout, BoardsSquare square)
{
  int size = (int) layout->square / 2;

  return measure (pictures, boards_layout_get_centre (layout, square), size, size * size / 2);
}

/* The ratio of as many pixels as make a line across the square. */
static double
measure_outline (const Pictures *pictures, const BoardsLayout *layout, BoardsSquare square)
{
  return measure (pictures, boards_layout_get_centre (layout, square), (int) layout->square,
                  (int) layout->square);
}

static void
assert_ratio (const char *what, double ratio, double minimum)
{
  g_test_message ("%s: %.2f", what, ratio);
  if (ratio < minimum)
    g_test_fail_printf ("%s has %.2f:1, not %.1f:1", what, ratio, minimum);
}

/* A dark square, and then a light one */
static BoardsSquare
get_square (BoardsRules *rules, gboolean light)
{
  BoardsSquare square = boards_square_at (3, 3);

  return square +
         (boards_square_set_has (boards_rules_get_info (rules)->dark_squares, square) == light);
}

static void
check_pieces (const Minimum *minimum, BoardsRules *rules, cairo_surface_t *(*render) (GtkWidget *) )
{
  BoardsBoard *board = show_board (rules, BOARD_SIZE);
  const BoardsLayout *layout = boards_board_get_layout (board);
  g_autoptr (cairo_surface_t) empty = render (GTK_WIDGET (board));
  BoardsSquare dark = get_square (rules, FALSE), light = get_square (rules, TRUE);

  for (guint piece = 1; piece <= boards_rules_get_info (rules)->n_pieces; piece++)
    {
      g_autofree char *name = boards_art_name_piece (rules, piece);
      g_autoptr (cairo_surface_t) picture = NULL;
      BoardsPosition position = { 0 };
      Pictures pictures;

      position.squares[dark] = position.squares[light] = piece;
      boards_board_set_position (board, rules, &position);
      picture = render (GTK_WIDGET (board));
      pictures = (Pictures){ picture, empty };

      assert_ratio (name, measure_outline (&pictures, layout, dark), minimum->outline);
      assert_ratio (name, measure_outline (&pictures, layout, light), minimum->outline);
      if (g_str_has_suffix (name, "black-man"))
        assert_ratio ("A black man's body", measure_body (&pictures, layout, dark),
                      minimum->black_man);
      if (g_str_has_suffix (name, "white-man"))
        assert_ratio ("A white man's body", measure_body (&pictures, layout, dark),
                      minimum->white_man);
    }

  close_widget (GTK_WIDGET (board));
}

static void
test_pieces (gconstpointer data)
{
  const Minimum *minimum = data;

  g_settings_set_string (boards_settings_get (), "board-theme", minimum->theme);
  check_pieces (minimum, italian (), render_widget);
  check_pieces (minimum, italian (), render_export);
  check_pieces (minimum, queen_knight (), render_widget);
}

static void
check_square (BoardsBoard *board,
              cairo_surface_t *empty,
              BoardsSquare square,
              const char *what,
              double minimum)
{
  g_autoptr (cairo_surface_t) picture = render_widget (GTK_WIDGET (board));

  assert_ratio (
      what,
      measure_outline (&(Pictures){ picture, empty }, boards_board_get_layout (board), square),
      minimum);
}

static void
test_marks (gconstpointer data)
{
  const Minimum *minimum = data;
  g_autoptr (cairo_surface_t) empty = NULL;
  BoardsBoard *board;

  g_settings_set_string (boards_settings_get (), "board-theme", minimum->theme);
  board = show_board (queen_knight (), BOARD_SIZE);
  empty = render_widget (GTK_WIDGET (board));

  for (int light = FALSE; light <= TRUE; light++)
    {
      BoardsSquare square = get_square (queen_knight (), light);

      for (BoardsMark mark = 0; mark < BOARDS_N_MARKS; mark++)
        {
          g_autofree char *name = g_strdup_printf ("Mark %u", mark);
          BoardsMarks marks = { 0 };

          marks.squares[mark] = boards_square_bit (square);
          boards_board_set_marks (board, &marks);
          check_square (board, empty, square, name, minimum->outline);
        }

      for (BoardsArrowKind kind = 0; kind <= BOARDS_ARROW_REFUSED; kind++)
        {
          const BoardsPath path = { .squares = { square - 2 * (BOARDS_SIZE + 1), square },
                                    .length = 2 };
          g_autofree char *name = g_strdup_printf ("Arrow %u", kind);
          BoardsMarks marks = { 0 };

          boards_marks_add_arrow (&marks, &path, kind);
          boards_board_set_marks (board, &marks);
          check_square (board, empty, square, name, minimum->outline);
        }

      boards_board_set_marks (board, NULL);
      boards_board_set_cursor_square (board, square);
      check_square (board, empty, square, "The cursor", minimum->outline);
      boards_board_set_cursor_square (board, BOARDS_NO_SQUARE);
    }

  close_widget (GTK_WIDGET (board));
}

static void
check_on_card (const char *art, const char *css_classes, gboolean dark)
{
  g_auto (GStrv) classes = g_strsplit (css_classes, " ", -1);
  g_autofree char *name =
      g_strdup_printf ("%s on a %s %s", art, dark ? "dark" : "light", css_classes);
  GtkWidget *drawing = boards_drawing_new (art, DRAWING_SIZE);
  GtkWidget *card = g_object_new (ADW_TYPE_BIN, "css-name", "status", "css-classes", classes,
                                  "child", drawing, NULL);
  GtkWidget *frame = g_object_new (ADW_TYPE_BIN, "child", card, NULL);
  const graphene_point_t centre = { 2 * DRAWING_SIZE, 2 * DRAWING_SIZE };
  g_autoptr (cairo_surface_t) with = NULL;
  g_autoptr (cairo_surface_t) without = NULL;

  /* If the style changes, it does so while the piece is shown. */
  show_widget (frame, 4 * DRAWING_SIZE);
  cairo_surface_destroy (render_widget (frame));
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      dark ? ADW_COLOR_SCHEME_FORCE_DARK
                                           : ADW_COLOR_SCHEME_DEFAULT);

  with = render_widget (frame);
  boards_drawing_set_art (BOARDS_DRAWING (drawing), NULL);
  without = render_widget (frame);
  assert_ratio (name, measure (&(Pictures){ with, without }, centre, DRAWING_SIZE, DRAWING_SIZE),
                3);

  close_widget (frame);
}

static void
test_pieces_on_cards (void)
{
  BoardsRules *games[] = { italian (), queen_knight () };

  /* Each style begins with a black piece. */
  for (int dark = FALSE; dark <= TRUE; dark++)
    for (guint i = 0; i < G_N_ELEMENTS (games); i++)
      for (guint piece = boards_rules_get_info (games[i])->n_pieces; piece > 0; piece--)
        {
          g_autofree char *art = boards_art_name_piece (games[i], piece);

          check_on_card (art, "card", dark);
          check_on_card (art, "card with-message", dark);
        }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  boards_style_load ();

  for (guint i = 0; i < G_N_ELEMENTS (minimums); i++)
    {
      g_autofree char *pieces = g_strdup_printf ("/contrast/%s/pieces", minimums[i].theme);
      g_autofree char *marks = g_strdup_printf ("/contrast/%s/marks", minimums[i].theme);

      g_test_add_data_func (pieces, &minimums[i], test_pieces);
      g_test_add_data_func (marks, &minimums[i], test_marks);
    }
  g_test_add_func ("/contrast/pieces-on-cards", test_pieces_on_cards);

  return g_test_run ();
}
