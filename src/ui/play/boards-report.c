/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-report.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-wording.h"

const char *
boards_name_seat (const BoardsSetup *setup, BoardsSeat seat)
{
  if (setup->online)
    return setup->names[seat];

  return seat == BOARDS_FIRST_SEAT ? _ ("Player 1") : _ ("Player 2");
}

static void
append_round (GString *text, const BoardsMatchData *card, guint round)
{
  /* As in chess, a move is one of White with Black's reply. */
  guint n_moves = (boards_game_get_n_plies (card->rounds->pdata[round]) + 1) / 2;
  BoardsSeat winner;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  if (!boards_match_data_get_winner (card, round, &winner))
    g_string_append_printf (text, _ ("Round %u was a draw."), round + 1);
  else if (card->setup.online)
    g_string_append_printf (
        text,
        /* Translators: %s is a nickname. */
        ngettext ("Round %u: %s won in %u move.", "Round %u: %s won in %u moves.", n_moves),
        round + 1, card->setup.names[winner], n_moves);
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
tell_two_people (BoardsReport *self, const BoardsMatchData *card, BoardsOutcome outcome)
{
  g_autoptr (GString) rounds = g_string_new (NULL);
  BoardsResult result = outcome.result;

  self->happy = result == BOARDS_RESULT_WHITE_WINS || result == BOARDS_RESULT_BLACK_WINS;
  self->art = self->happy ? boards_art_name_side (card->setup.rules,
                                                  result == BOARDS_RESULT_WHITE_WINS ? BOARDS_WHITE
                                                                                     : BOARDS_BLACK)
                          : g_strdup ("faces/person");

  for (guint round = 0; round < card->rounds->len; round++)
    append_round (rounds, card, round);

  if (boards_rules_get_info (card->setup.rules)->n_rounds > 1 &&
      !boards_ending_is_forfeit (outcome.ending))
    self->summary = g_strdup (rounds->str);
}

static void
name_online_winner (BoardsReport *self, const BoardsMatchData *card)
{
  BoardsSeat winner;

  if (!boards_match_data_get_winner (card, boards_match_data_get_round (card), &winner))
    return;

  self->happy = winner == BOARDS_FIRST_SEAT && boards_setup_has_own_seat (&card->setup);
  self->heading = self->happy ? g_strdup (_ ("You win!"))
                              /* Translators: %s is a nickname. */
                              : g_strdup_printf (_ ("%s wins"), card->setup.names[winner]);
}

static void
tell_stars (BoardsReport *self, const BoardsMatchData *card, gboolean new_record)
{
  guint possible = boards_match_data_get_possible_stars (card);

  self->possible_stars = boards_rules_get_info (card->setup.rules)->max_stars;
  self->stars =
      boards_match_data_get_stars (card, boards_match_data_get_round (card), &self->stars_reason);

  if (boards_match_data_get_state (card) != BOARDS_MATCH_OVER)
    return;

  self->summary = g_strdup_printf (
      /* Translators: the stars of both rounds, then the most possible, which picks the plural. */
      ngettext ("Total: %u of %u star", "Total: %u of %u stars", possible),
      boards_match_data_get_total_stars (card), possible);

  if (new_record)
    self->note = _ ("A new record!");
  else if (card->helped)
    self->note = _ ("A match with undo or a hint sets no record.");
  else if (!boards_match_data_counts_for_record (card))
    self->note = _ ("A match from another position sets no record.");
}

static void
tell_against_robot (BoardsReport *self, const BoardsMatchData *card, gboolean new_record)
{
  BoardsSeat winner;

  if (boards_match_data_get_possible_stars (card) > 0)
    tell_stars (self, card, new_record);

  if (!boards_match_data_get_winner (card, boards_match_data_get_round (card), &winner))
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

void
boards_report_init (BoardsReport *self, const BoardsMatchData *card, gboolean new_record)
{
  BoardsGame *game = boards_match_data_get_game (card);
  BoardsOutcome outcome = boards_game_get_final_outcome (game);

  *self = (BoardsReport){
    .ending = boards_rules_describe_ending (card->setup.rules,
                                            boards_game_get_final_position (game), outcome),
  };

  if (card->setup.level != NULL)
    tell_against_robot (self, card, new_record);
  else
    tell_two_people (self, card, outcome);

  if (card->setup.online)
    name_online_winner (self, card);
  if (self->heading == NULL)
    self->heading = g_strdup (boards_name_result (card->setup.rules, outcome.result));
}

void
boards_report_clear (BoardsReport *self)
{
  g_clear_pointer (&self->art, g_free);
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->ending, g_free);
  g_clear_pointer (&self->stars_reason, g_free);
  g_clear_pointer (&self->summary, g_free);
}
