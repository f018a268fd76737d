/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-arrangement.h"

#define HEADER_HEIGHT 47
#define TWO_COLUMNS (2 * BOARDS_MIN_COLUMN_WIDTH + BOARDS_COLUMN_GAP)

static BoardsArrangement
arrange (int width, int height, BoardsPanelKind kind)
{
  return boards_arrange (&(BoardsRoom){ width, height, 0, 280, kind });
}

static void
test_a_laptop_has_two_columns_and_no_margins (void)
{
  BoardsArrangement plain = arrange (1366, 700 - HEADER_HEIGHT, BOARDS_PANEL_PLAIN);
  BoardsArrangement wide = arrange (1366, 700 - HEADER_HEIGHT, BOARDS_PANEL_WIDE);

  g_assert_cmpint (plain.panel_width, ==, 300);
  g_assert_cmpint (wide.board_size, ==, plain.board_size);
  g_assert_cmpint (wide.panel_width, >=, TWO_COLUMNS);
  g_assert_cmpint (wide.board_size + wide.panel_width + 3 * BOARDS_WIDE_GAP, ==, 1366);
}

static void
test_the_board_shrinks_only_a_little_for_a_column (void)
{
  BoardsArrangement enough = arrange (1200, 650, BOARDS_PANEL_WIDE);
  BoardsArrangement too_narrow = arrange (960, 650, BOARDS_PANEL_WIDE);

  g_assert_cmpint (enough.board_size, ==, 528);
  g_assert_cmpint (enough.panel_width, >=, TWO_COLUMNS);
  g_assert_cmpint (too_narrow.board_size, ==, 606);
  g_assert_cmpint (too_narrow.panel_width, ==, 300);
}

static void
test_a_phone_has_its_panel_under_the_board (void)
{
  for (BoardsPanelKind kind = BOARDS_PANEL_PLAIN; kind <= BOARDS_PANEL_PROJECTED; kind++)
    {
      BoardsArrangement phone = arrange (360, 600 - HEADER_HEIGHT, kind);

      g_assert_false (phone.beside);
      g_assert_cmpint (phone.board_size, ==, 348);
    }
}

static void
test_projected_text_grows_with_the_screen (void)
{
  static const int screens[BOARDS_N_TEXT_SIZES][2] = {
    { 1024, 600 }, { 1280, 720 }, { 1920, 1080 }, { 3840, 2160 }
  };

  for (guint size = 0; size < BOARDS_N_TEXT_SIZES; size++)
    {
      BoardsRoom room = { screens[size][0], screens[size][1], 0, 280, BOARDS_PANEL_PROJECTED };

      g_assert_cmpint (boards_arrange (&room).board_size, ==, room.height - 2 * BOARDS_WIDE_GAP);
      g_assert_cmpuint (boards_room_get_text_size (&room), ==, size);

      room.strip_height = room.min_panel_width = 500;
      g_assert_cmpuint (boards_room_get_text_size (&room), ==, size);
      room.kind = BOARDS_PANEL_WIDE;
      g_assert_cmpuint (boards_room_get_text_size (&room), ==, 0);
    }
}

static void
assert_fits (const BoardsRoom *room)
{
  BoardsArrangement plan = boards_arrange (room);

  g_assert_cmpint (plan.board_size, >, 0);
  g_assert_cmpint (plan.board_size + room->strip_height, <, room->height);
  g_assert_cmpint (plan.panel_width, >=, room->min_panel_width);
  if (plan.beside)
    g_assert_cmpint (plan.board_size + plan.panel_width + 3 * BOARDS_WIDE_GAP, <=, room->width);
  else
    g_assert_cmpint (MAX (plan.board_size, plan.panel_width), <, room->width);
}

static void
test_everything_fits_at_every_size (void)
{
  for (int width = 360; width <= 3840; width += 17)
    for (int height = 300; height <= 2160; height += 23)
      for (BoardsPanelKind kind = BOARDS_PANEL_PLAIN; kind <= BOARDS_PANEL_PROJECTED; kind++)
        assert_fits (&(BoardsRoom){ width, height, height % 2 * 40, 240 + width % 100, kind });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/arrangement/laptop", test_a_laptop_has_two_columns_and_no_margins);
  g_test_add_func ("/arrangement/shrinking", test_the_board_shrinks_only_a_little_for_a_column);
  g_test_add_func ("/arrangement/phone", test_a_phone_has_its_panel_under_the_board);
  g_test_add_func ("/arrangement/projected-text", test_projected_text_grows_with_the_screen);
  g_test_add_func ("/arrangement/every-size", test_everything_fits_at_every_size);
  return g_test_run ();
}
