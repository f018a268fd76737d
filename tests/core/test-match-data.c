/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-match-data.h"
#include "fixtures.h"

#define CAUGHT_ON_4 "d2 f7 d5 h8 f5 g6 g6"
#define CAUGHT_ON_2 "d4 c4 c4"

static BoardsMatchData *
play_both_rounds (const BoardsSetup *setup, const char *first, const char *second)
{
  BoardsMatchData *data = boards_match_data_new (setup);

  play (boards_match_data_get_game (data), first);
  g_assert_cmpint (boards_match_data_get_state (data), ==, BOARDS_MATCH_BETWEEN_ROUNDS);
  g_assert_false (boards_match_data_counts_for_record (data));

  boards_match_data_begin_round (data);
  g_assert_cmpint (boards_match_data_get_state (data), ==, BOARDS_MATCH_PLAYING);
  play (boards_match_data_get_game (data), second);
  g_assert_cmpint (boards_match_data_get_state (data), ==, BOARDS_MATCH_OVER);

  return data;
}

static void
test_stars (void)
{
  g_autoptr (BoardsMatchData) data = NULL;
  BoardsSetup setup;

  boards_setup_init (&setup, queen_knight ());
  data = play_both_rounds (&setup, CAUGHT_ON_4, CAUGHT_ON_2);

  g_assert_cmpuint (boards_match_data_get_stars (data, 0, NULL), ==, 3);
  g_assert_cmpuint (boards_match_data_get_stars (data, 1, NULL), ==, 1);
  g_assert_cmpuint (boards_match_data_get_total_stars (data), ==, 4);
  g_assert_cmpuint (boards_match_data_get_possible_stars (data), ==, 6);
  g_assert_true (boards_match_data_counts_for_record (data));

  data->helped = TRUE;
  g_assert_cmpuint (boards_match_data_get_total_stars (data), ==, 4);
  g_assert_false (boards_match_data_counts_for_record (data));
}

static void
test_two_people_earn_no_stars (void)
{
  g_autoptr (BoardsMatchData) data = NULL;
  BoardsSetup setup;
  BoardsSeat winner;

  boards_setup_init (&setup, queen_knight ());
  setup.level = NULL;
  data = play_both_rounds (&setup, CAUGHT_ON_4, CAUGHT_ON_2);

  g_assert_cmpuint (boards_match_data_get_total_stars (data), ==, 0);
  g_assert_false (boards_match_data_counts_for_record (data));
  g_assert_true (boards_match_data_get_winner (data, 1, &winner));
  g_assert_cmpint (winner, ==, BOARDS_SECOND_SEAT);
}

static void
test_another_start_sets_no_record (void)
{
  BoardsPosition start = position_of (queen_knight (), "8/8/8/4n3/8/8/8/4Q3 w - - 0 1");
  g_autoptr (BoardsMatchData) data = NULL;
  BoardsSetup setup;

  boards_setup_init (&setup, queen_knight ());
  g_assert_true (boards_setup_set_start (&setup, &start, NULL));
  data = play_both_rounds (&setup, "e5", "e5");

  g_assert_cmpuint (boards_match_data_get_total_stars (data), ==, 4);
  g_assert_false (boards_match_data_counts_for_record (data));
}

static void
test_finished_start_is_refused (void)
{
  BoardsPosition start = position_of (italian (), "W:W25:B18,21");
  g_autoptr (GError) error = NULL;
  BoardsSetup setup;

  boards_setup_init (&setup, italian ());
  g_assert_false (boards_setup_set_start (&setup, &start, &error));
  g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION);
}

static void
test_round_trip (void)
{
  const BoardsGameInfo *info = boards_rules_get_info (italian ());

  for (guint i = 0; i < 2 * (info->n_levels + 1); i++)
    {
      g_autoptr (BoardsMatchData) data = NULL;
      g_autoptr (BoardsMatchData) copy = NULL;
      g_autoptr (GPtrArray) records = NULL;
      BoardsSetup setup;

      boards_setup_init (&setup, italian ());
      setup.level = i / 2 < info->n_levels ? &info->levels[i / 2] : NULL;
      setup.side = i % 2;
      setup.time_control = (BoardsTimeControl){ 300, 3 };
      data = boards_match_data_new (&setup);
      g_assert_true (boards_match_data_is_blank (data));

      play (boards_match_data_get_game (data), "22-18");
      boards_clock_set_left (data->clock, BOARDS_BLACK, 1234);
      data->helped = i % 3 == 0;
      records = boards_match_data_write (data);
      copy = boards_match_data_read (records, NULL);

      g_assert_false (boards_match_data_is_blank (copy));
      g_assert_cmpstr (copy->id, ==, data->id);
      g_assert_true (copy->setup.level == setup.level);
      g_assert_cmpint (copy->setup.side, ==, setup.side);
      g_assert_cmpint (copy->helped, ==, data->helped);
      g_assert_cmpuint (copy->setup.time_control.increment, ==, 3);
      g_assert_cmpuint (boards_clock_get_left (copy->clock, BOARDS_BLACK), ==, 1234);
      assert_line (boards_match_data_get_game (copy), "22-18");
    }
}

static void
test_records_that_are_no_match (void)
{
  g_autoptr (GPtrArray) records = boards_record_array_new ();
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (records, boards_record_new (queen_knight (), NULL));
  g_ptr_array_add (records, boards_record_new (queen_knight (), NULL));
  g_assert_null (boards_match_data_read (records, &error));
  g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  g_clear_error (&error);

  g_ptr_array_set_size (records, 1);
  boards_record_set_tag (records->pdata[0], "BoardsRobot", "cunning");
  g_assert_null (boards_match_data_read (records, &error));
  g_assert_nonnull (strstr (error->message, "cunning"));
}

static void
test_forfeit_ends_the_match (void)
{
  static const struct
  {
    BoardsOutcome outcome;
    BoardsMatchState state;
  } cases[] = {
    { { BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_RESIGNATION }, BOARDS_MATCH_OVER },
    { { BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_ABSENCE }, BOARDS_MATCH_OVER },
    { { BOARDS_RESULT_BOTH_LOSE, BOARDS_ENDING_ABSENCE }, BOARDS_MATCH_OVER },
    { { BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME }, BOARDS_MATCH_BETWEEN_ROUNDS },
  };
  BoardsSetup setup;

  boards_setup_init (&setup, queen_knight ());

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BoardsMatchData) data = boards_match_data_new (&setup);
      g_autoptr (BoardsMatchData) copy = NULL;
      g_autoptr (GPtrArray) records = NULL;
      BoardsOutcome outcome;

      boards_game_declare (boards_match_data_get_game (data), cases[i].outcome);
      g_assert_cmpint (boards_match_data_get_state (data), ==, cases[i].state);

      records = boards_match_data_write (data);
      copy = boards_match_data_read (records, NULL);
      outcome = boards_game_get_final_outcome (boards_match_data_get_game (copy));
      g_assert_cmpint (outcome.result, ==, cases[i].outcome.result);
      g_assert_cmpint (outcome.ending, ==, cases[i].outcome.ending);
      g_assert_cmpint (boards_match_data_get_state (copy), ==, cases[i].state);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/match-data/stars", test_stars);
  g_test_add_func ("/match-data/two-people-earn-no-stars", test_two_people_earn_no_stars);
  g_test_add_func ("/match-data/another-start-sets-no-record", test_another_start_sets_no_record);
  g_test_add_func ("/match-data/finished-start-is-refused", test_finished_start_is_refused);
  g_test_add_func ("/match-data/round-trip", test_round_trip);
  g_test_add_func ("/match-data/records-that-are-no-match", test_records_that_are_no_match);
  g_test_add_func ("/match-data/forfeit-ends-the-match", test_forfeit_ends_the_match);

  return g_test_run ();
}
