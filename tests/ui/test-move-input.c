/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-move-input.h"
#include "boards-settings.h"
#include "fixtures.h"

static BoardsPlayableBoard *playable;
static BoardsMoveInput *input;
static BoardsMove last_move;
static guint n_moves;

static void
on_move (BoardsMoveInput *source, const BoardsMove *move)
{
  last_move = *move;
  n_moves++;
}

static void
begin (const char *text)
{
  BoardsPosition position = position_of (italian (), text);

  n_moves = 0;
  playable = BOARDS_PLAYABLE_BOARD (g_object_ref_sink (boards_playable_board_new ()));
  input = boards_move_input_new (playable);
  g_signal_connect (input, "move", G_CALLBACK (on_move), NULL);
  boards_move_input_set_position (input, italian (), &position, NULL);
}

static void
end (void)
{
  g_assert_finalize_object (input);
  g_assert_finalize_object (playable);
}

static void
choose (const char *square)
{
  g_signal_emit_by_name (playable, "choose", (guint) square_of (italian (), square));
}

static const BoardsMarks *
get_marks (void)
{
  return boards_board_get_marks (boards_playable_board_get_board (playable));
}

static void
test_input_waits_for_the_answer_to_a_move (void)
{
  begin ("start");
  choose ("22");
  choose ("18");
  choose ("10");
  choose ("14");
  g_assert_true (boards_move_input_type (input, "23-20"));
  g_assert_cmpuint (n_moves, ==, 1);

  for (guint expected = 2; expected <= 3; expected++)
    {
      boards_move_input_play (input, &last_move);
      settle ();
      g_assert_cmpuint (n_moves, ==, expected);
    }

  g_assert_cmpuint (boards_path_last (&last_move.path), ==, square_of (italian (), "20"));
  end ();
}

static void
test_nothing_moves_while_it_is_off (void)
{
  guint blocked = 0;

  begin ("start");
  count_signal (input, "blocked", &blocked);
  choose ("22");
  boards_move_input_set_enabled (input, FALSE);
  g_assert_cmphex (get_marks ()->squares[BOARDS_MARK_SELECTED], ==, 0);

  choose ("18");
  g_assert_false (boards_move_input_type (input, "22-18"));
  g_assert_cmpuint (blocked, ==, 2);
  g_assert_cmpuint (n_moves, ==, 0);
  end ();
}

static void
test_refusal_points_at_the_capture (void)
{
  guint refused = 0;

  begin ("W:W31,29:B12,20,28");
  count_signal (input, "refused", &refused);
  choose ("29");

  g_assert_cmpuint (refused, ==, 1);
  g_assert_cmpuint (get_marks ()->n_arrows, ==, 1);
  g_assert_cmpuint (get_marks ()->arrows[0].path.length, ==, 4);
  g_assert_cmphex (get_marks ()->squares[BOARDS_MARK_MUST_CAPTURE], ==,
                   boards_square_bit (square_of (italian (), "31")));

  choose ("31");
  g_assert_cmpuint (get_marks ()->n_arrows, ==, 0);
  end ();
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  /* A sound loads GStreamer, and GLib then abandons its first table of quarks, which is a leak. */
  g_settings_set_boolean (boards_settings_get (), "sounds", FALSE);

  g_test_add_func ("/move-input/input-waits-for-the-answer-to-a-move",
                   test_input_waits_for_the_answer_to_a_move);
  g_test_add_func ("/move-input/nothing-moves-while-it-is-off", test_nothing_moves_while_it_is_off);
  g_test_add_func ("/move-input/refusal-points-at-the-capture", test_refusal_points_at_the_capture);

  return g_test_run ();
}
