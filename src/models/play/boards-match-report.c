/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-report.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-match-players.h"
#include "boards-wins.h"
#include "boards-wording.h"

static void
append_round (GString *text, const BoardsMatchData *match, guint round)
{
  guint n_moves = boards_match_data_count_moves (match, round);
  BoardsSeat winner;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  if (!boards_match_data_get_winner (match, round, &winner))
    g_string_append_printf (text, _ ("Round %u was a draw."), round + 1);
  else if (boards_setup_has_names (&match->setup))
    g_string_append_printf (
        text,
        /* Translators: %s is a nickname. */
        ngettext ("Round %u: %s won in %u move.", "Round %u: %s won in %u moves.", n_moves),
        round + 1, boards_name_seat (&match->setup, winner), n_moves);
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

/* Of two people at this computer, once their match is over. */
static void
name_local_winner (BoardsReport *self, const BoardsMatchData *match, BoardsProfiles *profiles)
{
  const BoardsSetup *setup = &match->setup;
  gboolean has_rounds = match->rounds->len > 1;
  BoardsSeat winner, round_winner;

  if (!boards_match_data_get_match_winner (match, &winner))
    {
      if (has_rounds)
        {
          g_free (self->art);
          self->art = g_strdup ("faces/two-people");
          self->heading = g_strdup (_ ("The match is a draw"));
        }
      return;
    }

  self->celebrated = TRUE;
  if (!has_rounds && !boards_setup_has_names (setup))
    return;

  g_free (self->art);
  self->art = boards_match_dup_art (match, profiles, winner);
  /* Translators: %s is a player's name, “Guest” or “Player 1”. A match has two rounds. */
  self->heading = g_strdup_printf (has_rounds ? _ ("%s wins the match") : _ ("%s wins"),
                                   boards_name_seat (setup, winner));

  for (guint round = 0; round < match->rounds->len; round++)
    if (boards_match_data_get_winner (match, round, &round_winner) && round_winner != winner)
      self->note = _ ("Each won a round, so the faster win counts.");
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
    {
      self->prize = _ ("A new record!");
      self->prize_art = "prizes/cup";
    }
  else if (match->helped)
    self->note = _ ("A match sets no record if you undo a move or take a hint.");
  else if (!boards_match_data_counts_for_record (match))
    self->note = _ ("A match from another position sets no record.");
}

static void
describe_medal (BoardsReport *self, const BoardsMatchData *match, gboolean has_medal)
{
  guint wins = boards_wins_get (match->setup.rules, match->setup.level);

  if (has_medal)
    {
      self->prize = _ ("A new medal!");
      self->prize_art = "prizes/medal";
      self->summary = g_strdup_printf (ngettext ("You have beaten this Robot %u time.",
                                                 "You have beaten this Robot %u times.", wins),
                                       wins);
    }
  else if (match->helped)
    self->note = _ ("Win without undo or hints to get a medal.");
  else if (!boards_match_data_is_unaided (match))
    self->note = _ ("Win from the usual start to get a medal.");
}

const BoardsLevel *
boards_match_find_next_robot (const BoardsMatchData *match)
{
  const BoardsGameInfo *info = boards_rules_get_info (match->setup.rules);
  guint possible = boards_match_data_get_possible_stars (match);

  if (match->setup.level == NULL || match->setup.level == &info->levels[info->n_levels - 1])
    return NULL;

  return boards_match_data_beats_robot (match) ||
                 (possible > 0 && boards_match_data_get_total_stars (match) == possible)
             ? match->setup.level + 1
             : NULL;
}

static void
describe_against_robot (BoardsReport *self, const BoardsMatchData *match, gboolean has_prize)
{
  const BoardsLevel *next = boards_match_find_next_robot (match);
  BoardsSeat winner;

  if (boards_match_data_get_possible_stars (match) > 0)
    describe_stars (self, match, has_prize);
  if (boards_match_data_beats_robot (match))
    describe_medal (self, match, has_prize);

  self->celebrated = has_prize || boards_match_data_beats_robot (match);
  self->happy = boards_match_went_well (match);
  self->art = boards_art_name_robot (
      match->setup.level, self->happy || has_prize ? BOARDS_MOOD_GLAD : BOARDS_MOOD_PLEASED);

  if (next != NULL)
    {
      /* Translators: a button. %s is the name of a stronger Robot. */
      self->challenge_label = g_strdup_printf (_ ("Next: %s"), _ (next->robot_name));
      self->challenge_art = boards_art_name_robot (next, BOARDS_MOOD_CALM);
    }

  if (!boards_match_data_get_winner (match, boards_match_data_get_round (match), &winner))
    return;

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
boards_match_report_new (const BoardsMatchData *match, BoardsProfiles *profiles, gboolean has_prize)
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
    describe_against_robot (self, match, has_prize);
  else
    describe_two_people (self, match, outcome);

  if (match->setup.online)
    name_online_winner (self, match);
  else if (match->setup.level == NULL && boards_match_data_get_state (match) == BOARDS_MATCH_OVER)
    name_local_winner (self, match, profiles);
  if (self->heading == NULL)
    self->heading = g_strdup (boards_name_result (match->setup.rules, outcome.result));
  return self;
}
