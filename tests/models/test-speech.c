/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the pages say to a player who cannot see them. */

#include "boards-study-model.h"
#include "model-fixture.h"

/* Checks what has been spoken since the last call, unless `expected` is NULL. */
static void
assert_spoken (Fixture *self, const char *expected)
{
  if (expected != NULL)
    g_assert_cmpstr (self->spoken->str, ==, expected);
  g_string_truncate (self->spoken, 0);
}

static void
test_pages_say_what_they_are (Fixture *self, gconstpointer data)
{
  boards_navigator_show (self->navigator);
  assert_spoken (self, "");

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  assert_spoken (self, "History.");
  go_back (self);
  assert_spoken (self, "Boards.");

  paste (self, TWO_GAMES);
  g_assert_true (g_str_has_suffix (self->spoken->str, ". 2 games."));
  assert_spoken (self, NULL);

  start_match (self, queen_knight (), "perfect", NULL);
  assert_spoken (self, "Queen vs Knight. Opponent: Perfect Robot. Round 1 of 2. You have the "
                       "queen. The queen’s turn. Press F1 to learn how to play.");
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_EDITOR });
  assert_spoken (self, "Edit Position. Queen vs Knight.");
}

static void
test_result_is_not_talked_over (Fixture *self, gconstpointer data)
{
  start_match (self, italian (), NULL, NULL);
  make_moves (self, "22-18");
  resign (self);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  assert_spoken (self, NULL);

  go_back (self);
  assert_spoken (self, "");
}

static void
test_stepping (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "[GameType \"22\"]\n1. 22-18 11-15 2. 21-17 {Solid.} 1-0\n");

  assert_spoken (self, NULL);
  boards_game_model_go_back_one (page);
  assert_spoken (self, "The start of the game.");
  boards_game_model_go_forward_one (page);
  assert_spoken (self, "Move 1. White man from 22 to 18.");
  boards_game_model_leave_variation (page);
  assert_spoken (self, "This is the main line.");

  boards_game_model_go_to_end (page);
  assert_spoken (self,
                 "Move 2. White man from 21 to 17. Solid. There are no more moves. White wins.");
  boards_game_model_go_forward_one (page);
  assert_spoken (self, "There are no more moves. White wins.");
  boards_game_model_go_back_one (page);
  assert_spoken (self, "Move 1. Black man from 11 to 15.");
}

static void
test_variations (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, ONE_GAME);

  assert_spoken (self, NULL);
  make_moves (self, "21-17");
  assert_spoken (self, "White man from 21 to 17. This is a variation.");
  make_moves (self, "12-16");
  assert_spoken (self, "Black man from 12 to 16.");
  boards_game_model_leave_variation (page);
  assert_spoken (self, "Move 1. White man from 22 to 18. This is the main line.");
}

static const char *
get_last_move (Fixture *self)
{
  const BoardsReport *report;

  g_object_get (get_page (self), "report", &report, NULL);
  return report != NULL ? report->last_move : NULL;
}

static void
test_resignation_is_no_move (Fixture *self, gconstpointer data)
{
  start_match (self, italian (), NULL, NULL);
  make_moves (self, "22-18");
  resign (self);
  WAIT_UNTIL (get_last_move (self) != NULL);
  g_assert_cmpstr (get_last_move (self), ==, "The last move: White man from 22 to 18.");

  boards_local_match_model_undo (get_page (self));
  assert_spoken (self, "The result was taken back. The game goes on. Black to move.");
}

static void
test_own_move_is_told_with_the_reply_that_wins (Fixture *self, gconstpointer data)
{
  start_match (self, italian (), "1", TRAP);
  make_moves (self, "22-19");
  WAIT_UNTIL (get_last_move (self) != NULL);
  g_assert_true (
      g_str_has_prefix (get_last_move (self), "White man from 22 to 19. Black man from 15 to 22."));
}

static void
test_last_moves (Fixture *self, gconstpointer data)
{
  gpointer page = start_match (self, italian (), NULL, NULL);

  assert_spoken (self, NULL);
  boards_game_model_speak_last_moves (page);
  assert_spoken (self, "The start of the game.");
  make_moves (self, "22-18");
  assert_spoken (self, "White man from 22 to 18.");

  make_moves (self, "11-15 21-17 12-16 25-21 7-11 29-25");
  assert_spoken (self, NULL);
  boards_game_model_speak_last_moves (page);
  assert_spoken (self, "Move 1. Black man from 11 to 15. "
                       "Move 2. White man from 21 to 17. Black man from 12 to 16. "
                       "Move 3. White man from 25 to 21. Black man from 7 to 11. "
                       "Move 4. White man from 29 to 25.");
}

static void
test_low_time (Fixture *self, gconstpointer data)
{
  BoardsSetup setup;
  BoardsClock *clock;

  boards_setup_init (&setup, italian ());
  setup.level = NULL;
  setup.time_control = (BoardsTimeControl){ 600, 0 };
  clock = boards_game_model_get_clock (
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAY, .setup = &setup }));
  make_moves (self, "22-18");
  g_assert_false (is_logged (self, "Time is running out."));

  boards_clock_set_left (clock, BOARDS_WHITE, 59000);
  make_moves (self, "11-15");
  assert_contains (self->log->str, "speak: Time is running out.\nspeak: White: 59 seconds\n");
  assert_sound (self, BOARDS_SOUND_LOW_TIME);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/speech/pages-say-what-they-are", test_pages_say_what_they_are);
  add_test ("/speech/result-is-not-talked-over", test_result_is_not_talked_over);
  add_test ("/speech/stepping", test_stepping);
  add_test ("/speech/variations", test_variations);
  add_test ("/speech/resignation-is-no-move", test_resignation_is_no_move);
  add_test ("/speech/own-move-is-told-with-the-reply-that-wins",
            test_own_move_is_told_with_the_reply_that_wins);
  add_test ("/speech/last-moves", test_last_moves);
  add_test ("/speech/low-time", test_low_time);

  return g_test_run ();
}
