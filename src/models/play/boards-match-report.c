/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-report.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-wording.h"

static void
append_round (GString *text, const BoardsMatchData *match, guint round)
{
  /* As in chess, a move is one of White with Black's reply. */
  guint n_moves = (boards_game_get_n_plies (match->rounds->pdata[round]) + 1) / 2;
  BoardsSeat winner;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  if (!boards_match_data_get_winner (match, round, &winner))
    g_string_append_printf (text, _ ("Round %u was a draw."), round + 1);
  else if (match->setup.online)
    g_string_append_printf (
        text,
        /* Translators: %s is a nickname. */
        ngettext ("Round %u: %s won in %u move.", "Round %u: %s won in %u moves.", n_moves),
        round + 1, match->setup.names[winner], n_moves);
  else if (winner == BOARDS_FIRST_SEAT)
    g_string_append_printf (text,
                            ngettext ("Round %u: Player 1 won in %u move.",
                                      "Round %u: Player 1 won in %u moves.", n_moves),
                            round + 1, n_moves);
  else
    g_string_append_printf (text,
                            ngettext ("Round %u: Player 2 won in %u move.",
                                      "Round %u: Player 2 won in %u moves.", n_moves),
                            round + 1, n_moves);
}

static void
describe_two_people (BoardsReport *self, const BoardsMatchData *match, BoardsOutcome outcome)
{
  g_autoptr (GString) rounds = g_string_new (NULL);
  BoardsResult result = outcome.result;

  self->happy = result == BOARDS_RESULT_WHITE_WINS || result == BOARDS_RESULT_BLACK_WINS;
  self->art = self->happy ? boards_art_name_side (match->setup.rules,
                                                  result == BOARDS_RESULT_WHITE_WINS ? BOARDS_WHITE
                                                                                     : BOARDS_BLACK)
                          : g_strdup ("faces/person");

  for (guint round = 0; round < match->rounds->len; round++)
    append_round (rounds, match, round);

  if (boards_rules_get_info (match->setup.rules)->n_rounds > 1 &&
      !boards_ending_is_forfeit (outcome.ending))
    self->summary = g_strdup (rounds->str);
}

static void
name_online_winner (BoardsReport *self, const BoardsMatchData *match)
{
  BoardsSeat winner;

  if (!boards_match_data_get_winner (match, boards_match_data_get_round (match), &winner))
    return;

  self->happy = winner == BOARDS_FIRST_SEAT && boards_setup_has_own_seat (&match->setup);
  self->heading = self->happy ? g_strdup (_ ("You win!"))
                              /* Translators: %s is a nickname. */
                              : g_strdup_printf (_ ("%s wins"), match->setup.names[winner]);
}

static void
describe_stars (BoardsReport *self, const BoardsMatchData *match, gboolean new_record)
{
  guint possible = boards_match_data_get_possible_stars (match);

  self->possible_stars = boards_rules_get_info (match->setup.rules)->max_stars;
  self->stars =
      boards_match_data_get_stars (match, boards_match_data_get_round (match), &self->stars_reason);

  if (boards_match_data_get_state (match) != BOARDS_MATCH_OVER)
    return;

  self->summary = g_strdup_printf (
      /* Translators: the stars of both rounds, then the most possible, which picks the plural. */
      ngettext ("Total: %u of %u star", "Total: %u of %u stars", possible),
      boards_match_data_get_total_stars (match), possible);

  if (new_record)
    self->note = _ ("A new record!");
  else if (match->helped)
    self->note = _ ("A match sets no record if you undo a move or take a hint.");
  else if (!boards_match_data_counts_for_record (match))
    self->note = _ ("A match from another position sets no record.");
}

static void
describe_against_robot (BoardsReport *self, const BoardsMatchData *match, gboolean new_record)
{
  BoardsSeat winner;

  if (boards_match_data_get_possible_stars (match) > 0)
    describe_stars (self, match, new_record);

  if (!boards_match_data_get_winner (match, boards_match_data_get_round (match), &winner))
    {
      self->art = g_strdup ("faces/robot");
      return;
    }

  /* Where the Robot cannot be beaten, the most stars are the victory. */
  self->happy =
      winner == BOARDS_FIRST_SEAT || (self->stars > 0 && self->stars == self->possible_stars);
  self->art = g_strdup (self->happy ? "faces/robot-surprised" : "faces/robot-happy");

  if (winner == BOARDS_FIRST_SEAT)
    self->heading = g_strdup (_ ("You win!"));
  else
    self->heading = g_strdup (self->happy ? _ ("Well played!") : _ ("The Robot wins"));
}

static char *
describe_last_move (const BoardsMatchData *match)
{
  BoardsGame *game = boards_match_data_get_game (match);
  const BoardsPosition *history = boards_game_get_history (game);
  guint n_plies = boards_game_get_ply (game);
  g_autoptr (BoardsPly) previous = NULL;
  g_autofree char *before = NULL;
  g_autofree char *last = NULL;

  if (n_plies == 0)
    return NULL;

  last = boards_ply_describe (boards_game_get_last_ply (game));
  if (boards_rules_get_outcome (match->setup.rules, history, n_plies + 1).result ==
      BOARDS_RESULT_NONE)
    /* Translators: %s is one or more sentences about a move that was made a while ago. */
    return g_strdup_printf (_ ("The last move: %s"), last);

  if (match->setup.level == NULL || n_plies == 1 ||
      boards_setup_get_seat (&match->setup, history[n_plies].turn,
                             boards_match_data_get_round (match)) != BOARDS_FIRST_SEAT)
    return g_steal_pointer (&last);

  /* The Robot answers before the player's own move has been spoken. */
  previous = g_list_model_get_item (G_LIST_MODEL (game), n_plies - 2);
  before = boards_ply_describe (previous);
  return g_strjoin (" ", before, last, NULL);
}

BoardsReport *
boards_match_report_new (const BoardsMatchData *match, gboolean new_record)
{
  BoardsGame *game = boards_match_data_get_game (match);
  BoardsOutcome outcome = boards_game_get_final_outcome (game);
  BoardsReport *self = g_new (BoardsReport, 1);

  *self = (BoardsReport){
    .last_move = describe_last_move (match),
    .ending = boards_rules_describe_ending (match->setup.rules,
                                            boards_game_get_final_position (game), outcome),
  };

  if (match->setup.level != NULL)
    describe_against_robot (self, match, new_record);
  else
    describe_two_people (self, match, outcome);

  if (match->setup.online)
    name_online_winner (self, match);
  if (self->heading == NULL)
    self->heading = g_strdup (boards_name_result (match->setup.rules, outcome.result));
  return self;
}
