/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-match.h"
#include "boards-person.h"
#include "fixtures.h"
#include "slow-storage.h"

static BoardsMatch *
begin (const BoardsSetup *setup, SlowStorage *storage)
{
  BoardsMatch *match =
      boards_match_new (boards_match_data_new (setup), BOARDS_MATCH_STORAGE (storage));

  boards_match_resume (match);
  return match;
}

static BoardsSetup
against (BoardsRules *rules, const char *level)
{
  BoardsSetup setup;

  boards_setup_init (&setup, rules);
  setup.level = boards_game_info_find_level (boards_rules_get_info (rules), level);

  return setup;
}

static guint
count_plies (BoardsMatch *match)
{
  return boards_game_get_n_plies (boards_match_get_game (match));
}

static void
give (BoardsMatch *match, const char *text)
{
  BoardsGame *game = boards_match_get_game (match);
  BoardsMove move =
      move_of (boards_game_get_rules (game), boards_game_get_final_position (game), text);

  g_assert_true (boards_person_give_move (BOARDS_PERSON (boards_match_get_mover (match)), &move));
  settle ();
}

/* Frees the match, and waits for the Robot's thread to let go of its engine. */
static void
end (BoardsMatch *match)
{
  gpointer engine = boards_match_get_engine (match);

  g_object_add_weak_pointer (engine, &engine);
  g_assert_finalize_object (match);

  while (engine != NULL)
    {
      settle ();
      g_usleep (1000);
    }
}

static void
test_two_rounds_against_the_robot (void)
{
  BoardsSetup setup = against (queen_knight (), "perfect");
  BoardsMatch *match = begin (&setup, NULL);
  guint states = 0, games = 0;

  count_signal (match, "notify::state", &states);
  count_signal (match, "notify::game", &games);

  give (match, "d3");
  WAIT_UNTIL (boards_match_get_state (match) == BOARDS_MATCH_BETWEEN_ROUNDS);
  assert_line (boards_match_get_game (match), "d1d3 e5d3");
  g_assert_null (boards_match_get_mover (match));

  boards_match_next_round (match);
  g_assert_false (BOARDS_IS_PERSON (boards_match_get_mover (match)));
  WAIT_UNTIL (count_plies (match) == 1);
  g_assert_true (BOARDS_IS_PERSON (boards_match_get_mover (match)));
  g_assert_false (boards_match_can_undo (match));

  g_assert_cmpuint (states, ==, 2);
  g_assert_cmpuint (games, ==, 1);
  end (match);
}

static void
test_undo_and_redo (void)
{
  BoardsSetup setup = against (queen_knight (), "perfect");
  BoardsMatch *match = begin (&setup, NULL);

  g_assert_false (boards_match_can_undo (match));
  boards_match_undo (match);
  g_assert_false (boards_match_get_data (match)->helped);

  give (match, "d3");
  WAIT_UNTIL (count_plies (match) == 2);
  boards_match_undo (match);
  g_assert_cmpuint (count_plies (match), ==, 0);
  g_assert_cmpint (boards_match_get_state (match), ==, BOARDS_MATCH_PLAYING);
  g_assert_true (boards_match_get_data (match)->helped);

  boards_match_redo (match);
  assert_line (boards_match_get_game (match), "d1d3 e5d3");
  g_assert_false (boards_match_can_redo (match));

  boards_match_undo (match);
  give (match, "d2");
  g_assert_false (boards_match_can_redo (match));
  end (match);
}

static void
test_late_answer_is_dropped (void)
{
  BoardsSetup setup = against (italian (), "6");
  BoardsPosition start = position_of (italian (), "W:W21-28:B5-12");
  BoardsMatch *match;
  g_autoptr (BoardsGame) game = NULL;

  g_assert_true (boards_setup_set_start (&setup, &start, NULL));
  match = begin (&setup, NULL);
  game = g_object_ref (boards_match_get_game (match));

  give (match, "22-18");
  boards_match_undo (match);
  g_assert_true (BOARDS_IS_PERSON (boards_match_get_mover (match)));

  end (match);
  assert_line (game, "");
}

static void
test_move_shows_only_when_saved (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match = begin (&setup, storage);

  give (match, "22-18");
  g_assert_cmpuint (count_plies (match), ==, 0);
  g_assert_nonnull (((BoardsRecord *) storage->rounds->pdata[0])->root->next);

  slow_storage_end_writes (storage);
  g_assert_cmpuint (count_plies (match), ==, 1);

  /* An undo overtakes a move that is still being written. */
  give (match, "10-14");
  boards_match_undo (match);
  slow_storage_end_writes (storage);
  assert_line (boards_match_get_game (match), "22-18");
  g_assert_null (((BoardsRecord *) storage->rounds->pdata[0])->root->next->next);

  g_assert_false (storage->finished);
  boards_match_resign (match);
  g_assert_true (storage->finished);

  end (match);
  slow_storage_end_writes (storage);
}

static void
test_showing_saves_nothing (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match = begin (&setup, storage);

  boards_match_pause (match);
  boards_match_resume (match);
  g_assert_cmpuint (storage->writes.length, ==, 0);

  give (match, "22-18");
  g_assert_cmpuint (storage->writes.length, ==, 1);
  slow_storage_end_writes (storage);
  boards_match_pause (match);
  boards_match_resume (match);
  g_assert_cmpuint (storage->writes.length, ==, 0);

  give (match, "10-14");
  boards_match_pause (match);
  g_assert_cmpuint (storage->writes.length, ==, 2);
  assert_line (boards_match_get_game (match), "22-18 10-14");

  end (match);
  slow_storage_end_writes (storage);
}

static void
test_pause_saves_a_running_clock (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match;

  setup.time_control = (BoardsTimeControl){ 600, 0 };
  match = begin (&setup, storage);
  boards_match_pause (match);
  boards_match_resume (match);
  g_assert_cmpuint (storage->writes.length, ==, 0);

  give (match, "22-18");
  slow_storage_end_writes (storage);
  boards_match_pause (match);
  g_assert_cmpuint (storage->writes.length, ==, 1);

  end (match);
  slow_storage_end_writes (storage);
}

static void
test_moves_go_to_the_end_of_the_line (void)
{
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match = begin (&setup, NULL);

  give (match, "22-18");
  boards_game_go_to_ply (boards_match_get_game (match), 0);
  give (match, "10-14");
  assert_line (boards_match_get_game (match), "22-18 10-14");
  end (match);
}

static void
assert_outcome (BoardsMatch *match, BoardsResult result, BoardsEnding ending)
{
  BoardsOutcome outcome = boards_game_get_outcome (boards_match_get_game (match));

  g_assert_cmpint (outcome.result, ==, result);
  g_assert_cmpint (outcome.ending, ==, ending);
}

static void
test_resignation (void)
{
  BoardsSetup setup = against (italian (), "1");
  BoardsMatch *match;

  /* The Robot is to move, but it is the person who resigns. */
  setup.side = BOARDS_BLACK;
  match = begin (&setup, NULL);
  boards_match_resign (match);
  assert_outcome (match, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION);

  boards_match_undo (match);
  assert_outcome (match, BOARDS_RESULT_NONE, BOARDS_ENDING_NONE);
  end (match);
}

static void
test_draw_offers (void)
{
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match = begin (&setup, NULL);
  BoardsPerson *white = BOARDS_PERSON (boards_match_get_player (match, BOARDS_FIRST_SEAT));
  BoardsPerson *black = BOARDS_PERSON (boards_match_get_player (match, BOARDS_SECOND_SEAT));
  guint declined = 0;

  count_signal (match, "draw-declined", &declined);
  boards_match_offer_draw (match);
  boards_person_answer_draw (black, FALSE);
  WAIT_UNTIL (declined == 1);

  /* An offer lapses with the next move. */
  boards_match_offer_draw (match);
  give (match, "22-18");
  boards_person_answer_draw (black, TRUE);
  settle ();
  assert_outcome (match, BOARDS_RESULT_NONE, BOARDS_ENDING_NONE);

  boards_match_offer_draw (match);
  boards_person_answer_draw (white, TRUE);
  settle ();
  assert_outcome (match, BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT);
  g_assert_cmpuint (declined, ==, 1);
  end (match);
}

static void
test_losing_on_time (void)
{
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match;
  BoardsClock *clock;

  setup.time_control = (BoardsTimeControl){ 600, 0 };
  match = begin (&setup, NULL);
  clock = boards_match_get_data (match)->clock;
  g_assert_false (boards_clock_is_running (clock, BOARDS_WHITE));

  give (match, "22-18");
  g_assert_true (boards_clock_is_running (clock, BOARDS_BLACK));
  boards_match_pause (match);
  g_assert_false (boards_clock_is_running (clock, BOARDS_BLACK));

  boards_clock_set_left (clock, BOARDS_BLACK, 1);
  boards_match_resume (match);
  WAIT_UNTIL (boards_match_get_state (match) == BOARDS_MATCH_OVER);
  assert_outcome (match, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME);
  g_assert_false (boards_match_can_undo (match));
  end (match);
}

static void
test_random_opening_stays (void)
{
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match;

  setup.opening.kind = BOARDS_OPENING_BALANCED;
  match = begin (&setup, NULL);
  g_assert_cmpuint (count_plies (match), ==, 3);
  g_assert_false (boards_match_can_undo (match));
  end (match);
}

static BoardsMatch *
begin_refereed (SlowStorage *storage)
{
  g_autoptr (BoardsPerson) first = boards_person_new ();
  g_autoptr (BoardsPerson) second = boards_person_new ();
  BoardsSetup setup = against (italian (), NULL);
  BoardsMatch *match;

  setup.online = TRUE;
  setup.time_control = (BoardsTimeControl){ 600, 5 };
  match = boards_match_new_refereed (boards_match_data_new (&setup), BOARDS_MATCH_STORAGE (storage),
                                     BOARDS_PLAYER (first), BOARDS_PLAYER (second));
  boards_match_resume (match);

  return match;
}

static void
test_refereed_has_no_undo (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsMatch *match = begin_refereed (storage);

  g_assert_null (boards_match_get_engine (match));

  /* Not of a move that is on its way, nor of one that has arrived, nor of a resignation. */
  give (match, "22-18");
  boards_match_undo (match);
  slow_storage_end_writes (storage);
  g_assert_false (boards_match_can_undo (match));
  boards_match_undo (match);
  assert_line (boards_match_get_game (match), "22-18");

  boards_match_end_round (match,
                          (BoardsOutcome){ BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION });
  g_assert_false (boards_match_can_undo (match));
  boards_match_undo (match);
  assert_outcome (match, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION);
  g_assert_false (boards_match_get_data (match)->helped);

  slow_storage_end_writes (storage);
  g_assert_finalize_object (match);
}

static void
test_refereed_leaves_the_clock_alone (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsMatch *match = begin_refereed (storage);
  BoardsClock *clock = boards_match_get_data (match)->clock;
  guint expired = 0;

  give (match, "22-18");
  slow_storage_end_writes (storage);
  g_assert_false (boards_clock_is_running (clock, BOARDS_BLACK));

  boards_clock_start (clock, BOARDS_BLACK);
  give (match, "10-14");
  slow_storage_end_writes (storage);
  g_assert_true (boards_clock_is_running (clock, BOARDS_BLACK));

  /* Only the referee says when time has run out. */
  count_signal (clock, "expired", &expired);
  boards_clock_stop (clock);
  boards_clock_set_left (clock, BOARDS_WHITE, 1);
  boards_clock_start (clock, BOARDS_WHITE);
  WAIT_UNTIL (expired == 1);
  g_assert_cmpint (boards_match_get_state (match), ==, BOARDS_MATCH_PLAYING);

  g_assert_finalize_object (match);
}

static void
test_ruling_drops_an_unsaved_move (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsMatch *match = begin_refereed (storage);

  give (match, "22-18");
  slow_storage_end_writes (storage);
  give (match, "10-14");
  boards_match_end_round (match, (BoardsOutcome){ BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME });
  slow_storage_end_writes (storage);

  assert_line (boards_match_get_game (match), "22-18");
  assert_outcome (match, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_TIME);
  g_assert_null (boards_match_get_mover (match));
  g_assert_true (storage->finished);
  g_assert_null (((BoardsRecord *) storage->rounds->pdata[0])->root->next->next);

  g_assert_finalize_object (match);
}

static void
test_abandon (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsMatch *match = begin_refereed (storage);
  BoardsPerson *white = BOARDS_PERSON (boards_match_get_mover (match));
  BoardsClock *clock = boards_match_get_data (match)->clock;
  BoardsMove move =
      move_of (italian (), boards_game_get_position (boards_match_get_game (match)), "22-18");

  slow_storage_end_writes (storage);
  boards_clock_start (clock, BOARDS_WHITE);
  boards_match_abandon (match);

  g_assert_null (boards_match_get_mover (match));
  g_assert_false (boards_person_give_move (white, &move));
  g_assert_false (boards_clock_is_running (clock, BOARDS_WHITE));

  boards_match_end_round (match,
                          (BoardsOutcome){ BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_ABSENCE });
  settle ();
  g_assert_cmpuint (storage->writes.length, ==, 0);

  g_assert_finalize_object (match);
}

static void
test_abandon_with_an_unsaved_move (void)
{
  g_autoptr (SlowStorage) storage = g_object_new (TYPE_SLOW_STORAGE, NULL);
  BoardsMatch *match = begin_refereed (storage);

  give (match, "22-18");
  boards_match_abandon (match);
  slow_storage_end_writes (storage);
  assert_line (boards_match_get_game (match), "");
  g_assert_null (boards_match_get_mover (match));

  g_assert_finalize_object (match);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/match/two-rounds-against-the-robot", test_two_rounds_against_the_robot);
  g_test_add_func ("/match/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/match/late-answer-is-dropped", test_late_answer_is_dropped);
  g_test_add_func ("/match/move-shows-only-when-saved", test_move_shows_only_when_saved);
  g_test_add_func ("/match/showing-saves-nothing", test_showing_saves_nothing);
  g_test_add_func ("/match/pause-saves-a-running-clock", test_pause_saves_a_running_clock);
  g_test_add_func ("/match/moves-go-to-the-end-of-the-line", test_moves_go_to_the_end_of_the_line);
  g_test_add_func ("/match/resignation", test_resignation);
  g_test_add_func ("/match/draw-offers", test_draw_offers);
  g_test_add_func ("/match/losing-on-time", test_losing_on_time);
  g_test_add_func ("/match/random-opening-stays", test_random_opening_stays);
  g_test_add_func ("/match/refereed-has-no-undo", test_refereed_has_no_undo);
  g_test_add_func ("/match/refereed-leaves-the-clock-alone", test_refereed_leaves_the_clock_alone);
  g_test_add_func ("/match/ruling-drops-an-unsaved-move", test_ruling_drops_an_unsaved_move);
  g_test_add_func ("/match/abandon", test_abandon);
  g_test_add_func ("/match/abandon-with-an-unsaved-move", test_abandon_with_an_unsaved_move);

  return g_test_run ();
}
