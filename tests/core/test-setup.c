/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-setup.h"
#include "fixtures.h"

#define FIVE_DICE "🎲🎲🎲🎲🎲"
#define LONGEST_NAME FIVE_DICE FIVE_DICE FIVE_DICE FIVE_DICE

static BoardsSetup
between (const char *own, const char *other, BoardsSide side)
{
  BoardsSetup setup;

  boards_setup_init (&setup, queen_knight ());
  setup.level = NULL;
  setup.online = TRUE;
  setup.side = side;
  g_strlcpy (setup.names[BOARDS_FIRST_SEAT], own, BOARDS_NAME_SIZE);
  g_strlcpy (setup.names[BOARDS_SECOND_SEAT], other, BOARDS_NAME_SIZE);

  return setup;
}

static void
test_online_round_trip (void)
{
  /* "Player 2" is how the sides of two people at one computer are told apart. */
  static const char *const pairs[][2] = {
    { "Ada", "Bo" },    { "Player 2", "Player 1" },  { "Player 1", "Player 2" },
    { "Same", "Same" }, { "\"] \\ <b>%s", "Robot" }, { LONGEST_NAME, "Ștefan" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
      {
        BoardsSetup setup = between (pairs[i][0], pairs[i][1], side);
        g_autoptr (BoardsRecord) round = boards_setup_begin_round (&setup, 0);
        BoardsSetup copy;

        g_assert_true (boards_setup_read (&copy, round, NULL));
        g_assert_true (copy.online);
        g_assert_null (copy.level);
        g_assert_cmpint (copy.side, ==, side);
        g_assert_cmpstr (copy.names[BOARDS_FIRST_SEAT], ==, pairs[i][0]);
        g_assert_cmpstr (copy.names[BOARDS_SECOND_SEAT], ==, pairs[i][1]);
      }
}

static void
test_names_swap_sides (void)
{
  BoardsSetup setup = between ("Ada", "Bo", BOARDS_WHITE);
  g_autoptr (BoardsRecord) second = boards_setup_begin_round (&setup, 1);

  g_assert_cmpstr (boards_record_get_tag (second, "White"), ==, "Bo");
  g_assert_cmpstr (boards_record_get_tag (second, "Black"), ==, "Ada");
  g_assert_cmpstr (boards_record_get_tag (second, "BoardsOnlineSide"), ==, "Black");
}

static void
test_edited_names (void)
{
  g_autoptr (BoardsRecord) round = boards_record_new (italian (), NULL);
  BoardsSetup setup;

  boards_record_set_tag (round, "White", LONGEST_NAME FIVE_DICE);
  g_assert_true (boards_setup_read (&setup, round, NULL));
  g_assert_false (setup.online);
  g_assert_false (boards_setup_has_own_seat (&setup));

  boards_record_set_tag (round, "BoardsOnlineSide", "Black");
  g_assert_true (boards_setup_read (&setup, round, NULL));
  g_assert_true (boards_setup_has_own_seat (&setup));
  g_assert_cmpstr (setup.names[BOARDS_FIRST_SEAT], ==, "?");
  g_assert_cmpstr (setup.names[BOARDS_SECOND_SEAT], ==, LONGEST_NAME);
}

static void
test_date (void)
{
  g_autoptr (BoardsRecord) round = boards_record_new (italian (), NULL);
  g_autoptr (GDateTime) began = g_date_time_new_utc (2026, 3, 1, 14, 5, 9);

  boards_setup_date_round (round, began);
  g_assert_cmpstr (boards_record_get_tag (round, "Date"), ==, "2026.03.01");
  g_assert_cmpstr (boards_record_get_tag (round, "Time"), ==, "14:05:09");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/setup/online-round-trip", test_online_round_trip);
  g_test_add_func ("/setup/names-swap-sides", test_names_swap_sides);
  g_test_add_func ("/setup/edited-names", test_edited_names);
  g_test_add_func ("/setup/date", test_date);

  return g_test_run ();
}
