/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-card-model.h"
#include "boards-history-model.h"
#include "boards-history-summary.h"
#include "boards-wins.h"
#include "model-fixture.h"

static const BoardsReport *
get_report (Fixture *self)
{
  const BoardsReport *report;

  g_object_get (get_page (self), "report", &report, NULL);
  return report;
}

static const BoardsMatchData *
get_match (Fixture *self)
{
  return boards_match_model_get_data (get_page (self));
}

static void
assert_player (Fixture *self, BoardsSide side, const char *name, const char *art)
{
  BoardsStatus player;

  g_assert_true (boards_game_model_dup_player (get_page (self), side, &player));
  g_assert_cmpstr (player.heading, ==, name);
  g_assert_cmpstr (player.art, ==, art);
  g_free (player.heading);
  g_free (player.art);
}

static void
assert_moves (Fixture *self, const char *moves)
{
  assert_line (boards_game_model_get_game (get_page (self)), moves);
}

static guint
count_history (Fixture *self)
{
  g_autoptr (GListModel) history = list_history (self->store, NULL);

  return g_list_model_get_n_items (history);
}

static void
start_new_game (Fixture *self)
{
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
}

static void
beat_robot (Fixture *self)
{
  boards_match_end_round (boards_match_model_get_match (get_page (self)),
                          (BoardsOutcome){ BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_RESIGNATION });
}

static void
test_first_opponent (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsGameCardModel) card = boards_game_card_model_new (self->navigator, italian ());

  boards_game_card_model_play (card);
  assert_player (self, BOARDS_WHITE, "You", "players/cat");
  assert_player (self, BOARDS_BLACK, "Sleepy Robot", "robots/sleepy-calm");

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_RESUME, italian () });
  g_assert_cmpstr (get_match (self)->setup.level->id, ==, "2");
}

static void
test_moods (Fixture *self, gconstpointer data)
{
  start_match (self, italian (), "6", NULL);
  make_moves (self, "22-18");
  assert_player (self, BOARDS_BLACK, "Champion Robot", "robots/champion-thinking");
  resign (self);
  assert_player (self, BOARDS_BLACK, "Champion Robot", "robots/champion-pleased");
  g_assert_false (get_report (self)->celebrated);

  start_new_game (self);
  beat_robot (self);
  assert_player (self, BOARDS_BLACK, "Champion Robot", "robots/champion-glad");
  g_assert_null (get_report (self)->challenge_label);
}

static void
test_medals (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsGameCardModel) card = NULL;
  const BoardsLevel *level = &boards_rules_get_info (italian ())->levels[0];

  for (guint wins = 1; wins <= 2; wins++)
    {
      start_match (self, italian (), "1", NULL);
      beat_robot (self);
      g_assert_cmpstr (get_report (self)->prize, ==, "A new medal!");
      assert_showing_changes_nothing (self);
      g_assert_cmpuint (boards_wins_get (italian (), level), ==, wins);
    }

  boards_local_match_model_undo (get_page (self));
  beat_robot (self);
  g_assert_true (get_report (self)->celebrated);
  g_assert_null (get_report (self)->prize);
  g_assert_cmpstr (get_report (self)->note, ==, "Win without undo or hints to get a medal.");

  start_match (self, italian (), "1", "W:W22:B18");
  make_moves (self, "22x13");
  g_assert_cmpstr (get_report (self)->note, ==, "Win from the usual start to get a medal.");
  g_assert_cmpstr (get_report (self)->challenge_label, ==, "Next: Playful Robot");

  boards_local_match_model_play_next_robot (get_page (self));
  g_assert_cmpstr (get_match (self)->setup.level->id, ==, "2");
  card = boards_game_card_model_new (self->navigator, italian ());
  assert_text (card, "opponent-name", "Playful Robot");
  assert_text (card, "description", "Italian Draughts. Sleepy Robot: 2 medals.");
}

static void
test_new_game_is_taken_back (Fixture *self, gconstpointer data)
{
  BoardsMove move;

  start_match (self, italian (), NULL, NULL);
  g_assert_false (get_boolean (get_page (self), "can-restore"));
  make_moves (self, "22-18 11-15");
  start_new_game (self);
  start_new_game (self);
  assert_contains (self->log->str, "Your last game is in the History.");
  g_assert_cmpuint (count_history (self), ==, 1);

  g_assert_true (get_boolean (get_page (self), "can-undo"));
  boards_local_match_model_undo (get_page (self));
  assert_moves (self, "22-18 11-15");
  g_assert_false (get_match (self)->helped);
  g_assert_cmpuint (count_history (self), ==, 0);

  /* A first move ends the offer even before it is saved. */
  start_new_game (self);
  move = move_of (italian (), boards_board_model_get_position (get_page (self)), "21-17");
  boards_game_model_move (get_page (self), &move);
  g_assert_null (boards_local_match_model_get_replaced (get_page (self)));
  boards_local_match_model_restore (get_page (self));

  /* A held Ctrl+Z stops at the start of the game that is being played. */
  start_new_game (self);
  make_moves (self, "21-17");
  boards_local_match_model_undo (get_page (self));
  g_assert_false (get_boolean (get_page (self), "can-undo"));
  boards_local_match_model_restore (get_page (self));
  assert_moves (self, "22-18 11-15");
}

static void
test_continue_from_history (Fixture *self, gconstpointer data)
{
  g_autoptr (GListModel) history = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;

  start_match (self, italian (), NULL, NULL);
  make_moves (self, "22-18");
  start_new_game (self);
  make_moves (self, "21-17");
  history = list_history (self->store, NULL);
  entry = g_list_model_get_item (history, 0);
  g_assert_true (boards_history_can_continue (entry));

  boards_history_model_continue (open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY }), entry);
  make_moves (self, "11-15");
  assert_moves (self, "22-18 11-15");
  g_assert_cmpuint (count_history (self), ==, 1);

  /* An older version of the match in progress does not replace it. */
  boards_history_model_continue (open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY }), entry);
  assert_moves (self, "22-18");
  g_assert_cmpuint (count_history (self), ==, 2);
}

static void
add_player (Fixture *self, const char *name, guint picture)
{
  BoardsProfile profile = { .picture = picture };

  g_strlcpy (profile.name, name, sizeof profile.name);
  g_assert_true (boards_profiles_add (self->profiles, &profile, NULL));
}

static void
play_against_partner (Fixture *self, guint partner)
{
  g_autoptr (BoardsGameCardModel) card =
      boards_game_card_model_new (self->navigator, queen_knight ());

  g_object_set (card, "opponent", 2, "partner", partner, NULL);
  g_assert_true (get_boolean (card, "asks-partner"));
  boards_game_card_model_play (card);
}

static void
test_named_people (Fixture *self, gconstpointer data)
{
  BoardsProfile ana = boards_profiles_get_current (self->profiles);
  g_autoptr (GListModel) history = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;
  g_auto (BoardsSummary) summary = { NULL };

  g_strlcpy (ana.name, "Ana", sizeof ana.name);
  g_assert_true (boards_profiles_change (self->profiles, &ana, NULL));
  add_player (self, "Ion", 1);

  play_against_partner (self, 0);
  assert_player (self, BOARDS_BLACK, "Guest", "faces/person");
  play_against_partner (self, 1);
  assert_contains (self->log->str, "Ana: Queen. Ion: Knight.");
  make_moves (self, "d1d4 e5c4 d4c4");
  boards_local_match_model_go_on (get_page (self));

  restart (self);
  boards_autosave_refresh_async (self->autosave, NULL, NULL);
  finish_writes (self);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_RESUME, queen_knight () });
  assert_player (self, BOARDS_WHITE, "Ion", "players/fox");
  assert_player (self, BOARDS_BLACK, "Ana", "players/cat");
  make_moves (self, "d1e2 e5c4 e2e3 c4d6 e3e4 d6f5 e4f5");

  g_assert_cmpstr (get_report (self)->heading, ==, "Ana wins the match");
  g_assert_cmpstr (get_report (self)->summary, ==,
                   "Round 1: Ana won in 2 moves.\nRound 2: Ion won in 4 moves.");
  g_assert_cmpstr (get_report (self)->note, ==, "Each won a round, so the faster win counts.");
  history = list_history (self->store, NULL);
  entry = g_list_model_get_item (history, 0);
  summary = boards_history_summarize (entry);
  g_assert_cmpstr (summary.result, ==, "Ana wins the match");
  assert_contains (summary.detail, "Ana – Ion");
  g_assert_false (boards_history_can_continue (entry));
}

static void
test_match_winner (Fixture *self, gconstpointer data)
{
  static const char *const queen_in_2 = "d1d4 e5c4 d4c4";
  static const char *const queen_in_3 = "d1e2 e5c4 e2e1 c4e3 e1e3";
  static const char *const knight_in_1 = "d1d3 e5d3";
  const char *const matches[][3] = {
    { queen_in_2, queen_in_3, "Player 1 wins the match" },
    { queen_in_3, queen_in_2, "Player 2 wins the match" },
    { knight_in_1, queen_in_3, "Player 2 wins the match" },
    { queen_in_2, queen_in_2, "The match is a draw" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (matches); i++)
    {
      start_match (self, queen_knight (), NULL, NULL);
      make_moves (self, matches[i][0]);
      boards_local_match_model_go_on (get_page (self));
      make_moves (self, matches[i][1]);
      g_assert_cmpstr (get_report (self)->heading, ==, matches[i][2]);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/rewards/first-opponent", test_first_opponent);
  add_test ("/rewards/moods", test_moods);
  add_test ("/rewards/medals", test_medals);
  add_test ("/rewards/new-game-is-taken-back", test_new_game_is_taken_back);
  add_test ("/rewards/continue-from-history", test_continue_from_history);
  add_test ("/rewards/named-people", test_named_people);
  add_test ("/rewards/match-winner", test_match_winner);

  return g_test_run ();
}
