/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>
#include <math.h>

#include "boards-layout.h"
#include "boards-pixels.h"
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

static void
assert_on_pixel (double place, double scale)
{
  g_assert_cmpfloat_with_epsilon (place * scale, round (place * scale), 0.001);
}

/* Wayland gives scales in 120ths. */
static void
test_squares_lie_on_pixels_at_every_scale (void)
{
  for (int scale_120 = 120; scale_120 <= 360; scale_120 += 5)
    for (int size = 96; size <= 1200; size += 37)
      {
        double scale = scale_120 / 120.0;
        BoardsLayout layout = { queen_knight (), .coordinates = TRUE };
        graphene_rect_t bounds;

        boards_layout_fit_scaled (&layout, size + 101, size, scale);
        bounds = boards_layout_get_bounds (&layout);
        assert_on_pixel (bounds.origin.y, scale);
        g_assert_cmpfloat (bounds.size.height, <, size + 0.001);
        g_assert_cmpfloat (bounds.size.height, >, size - 2 / scale);

        for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
          {
            graphene_point_t centre = boards_layout_get_centre (&layout, square);

            assert_on_pixel (centre.x - layout.square / 2, scale);
            assert_on_pixel (centre.y + layout.square / 2, scale);
            g_assert_cmpuint (boards_layout_pick (&layout, centre.x, centre.y), ==, square);
          }
      }

  g_assert_cmpfloat_with_epsilon (boards_pixels_round (47, 1.25), 47.2, 1e-9);
  g_assert_cmpfloat (boards_pixels_round (47, 2), ==, 47);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/layout/every-size-fits-and-picks-its-squares",
                   test_every_size_fits_and_picks_its_squares);
  g_test_add_func ("/layout/squares-lie-on-pixels-at-every-scale",
                   test_squares_lie_on_pixels_at_every_scale);

  return g_test_run ();
}
