/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-layout.h"
#include "fixtures.h"

static void
test_every_size_fits_and_picks_its_squares (void)
{
  for (int size = 96; size <= 2160; size += 43)
    {
      BoardsLayout layout = { size % 2 ? italian () : queen_knight (), .flipped = size % 3 == 0,
                              .coordinates = TRUE };
      graphene_rect_t bounds;

      boards_layout_fit (&layout, size + 101, size);
      bounds = boards_layout_get_bounds (&layout);
      g_assert_true (
          graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, size + 101, size), &bounds));
      g_assert_cmpfloat (bounds.size.height, >=, size - 1);

      for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
        {
          graphene_point_t centre = boards_layout_get_centre (&layout, square);

          g_assert_cmpuint (boards_layout_pick (&layout, centre.x, centre.y), ==, square);
        }

      g_assert_cmpuint (boards_layout_pick (&layout, layout.x - 0.5, layout.y), ==,
                        BOARDS_NO_SQUARE);
      g_assert_cmpuint (boards_layout_pick (&layout, layout.x, layout.y), ==,
                        layout.flipped ? 63 : 0);
    }
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/layout/every-size-fits-and-picks-its-squares",
                   test_every_size_fits_and_picks_its_squares);

  return g_test_run ();
}
