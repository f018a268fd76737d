/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-turn.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-setup-text.h"
#include "boards-text.h"
#include "boards-wording.h"

static BoardsSide
get_turn (const BoardsMatchData *match)
{
  return boards_game_get_position (boards_match_data_get_game (match))->turn;
}

static char *
count_round (const BoardsMatchData *match)
{
  guint n_rounds = boards_rules_get_info (match->setup.rules)->n_rounds;

  return n_rounds > 1 ? g_strdup_printf (_ ("Round %u of %u"), match->rounds->len, n_rounds) : NULL;
}

static guint
identify_opening (const BoardsMatchData *match)
{
  return boards_opening_identify (boards_game_get_record (boards_match_data_get_game (match)));
}

/* Whether the round has the moves of a given opening, and no others. */
static gboolean
has_only_given_moves (const BoardsMatchData *match)
{
  BoardsGame *game = boards_match_data_get_game (match);
  guint n_plies = boards_game_get_n_plies (game);

  return n_plies > 0 && n_plies == boards_setup_count_opening_plies (boards_game_get_record (game));
}

/* "Opening 28: 21-17 12-15 23-19." */
static void
append_opening (GString *text, const BoardsMatchData *match)
{
  const BoardsOpening *opening =
      boards_opening_lookup (match->setup.rules, identify_opening (match));
  g_autofree char *name = NULL;
  g_autofree char *sentence = NULL;

  if (opening == NULL)
    return;

  name = boards_name_opening (opening->number);
  sentence = g_strjoin (": ", name, opening->moves, NULL);
  boards_text_append_sentence (text, sentence);
}

BoardsStatus
boards_turn_dup_status (const BoardsMatchData *match)
{
  const BoardsSetup *setup = &match->setup;
  const BoardsGameInfo *info = boards_rules_get_info (setup->rules);
  BoardsGame *game = boards_match_data_get_game (match);
  BoardsSeat seat =
      boards_setup_get_seat (setup, get_turn (match), boards_match_data_get_round (match));
  const char *turn = _ (info->turn_texts[get_turn (match)]);
  const char *mover = boards_name_seat (setup, seat);
  g_autofree char *piece = boards_art_name_side (setup->rules, get_turn (match));
  /* Translators: %s is a nickname. */
  g_autofree char *thinking = g_strdup_printf (_ ("%s is thinking…"), mover);

  if (boards_game_get_ply (game) < boards_game_get_n_plies (game))
    return boards_status_make (piece, _ ("An earlier position"),
                               _ ("Choose any square to return to the game."));
  if (!boards_setup_has_own_seat (setup))
    return boards_status_make (piece, turn,
                               info->n_rounds > 1 || boards_setup_has_names (setup) ? mover : NULL);
  if (seat == BOARDS_FIRST_SEAT)
    return boards_status_make (piece, _ ("Your turn"), turn);
  if (setup->online)
    return boards_status_make ("faces/person", thinking, turn);
  return boards_status_make (piece, _ ("The Robot is thinking…"), turn);
}

const char *
boards_turn_ask_to_wait (const BoardsMatchData *match)
{
  if (match->setup.watched)
    return _ ("You are only watching this game.");
  return match->setup.online ? _ ("Wait for your opponent’s move.")
                             : _ ("Wait for the Robot’s move.");
}

/* White first. */
static char *
name_both_people (const BoardsMatchData *match)
{
  BoardsSeat white =
      boards_setup_get_seat (&match->setup, BOARDS_WHITE, boards_match_data_get_round (match));

  return boards_name_pairing (boards_name_seat (&match->setup, white),
                              boards_name_seat (&match->setup, boards_seat_other (white)));
}

char *
boards_turn_name_round (const BoardsMatchData *match)
{
  g_autofree char *opponent = boards_setup_has_names (&match->setup)
                                  ? name_both_people (match)
                                  : g_strdup (boards_name_opponent (&match->setup));
  g_autofree char *round = count_round (match);
  g_autofree char *opening = boards_name_opening (identify_opening (match));
  GString *text = g_string_new (round);

  boards_text_append_item (text, " · ", opponent);
  boards_text_append_item (text, " · ", opening);
  return g_string_free (text, FALSE);
}

char *
boards_turn_recall_opening (const BoardsMatchData *match)
{
  return has_only_given_moves (match) ? NULL : boards_name_opening (identify_opening (match));
}

char *
boards_turn_name_players (const BoardsMatchData *match)
{
  if (boards_setup_has_names (&match->setup) && !boards_setup_has_own_seat (&match->setup))
    return name_both_people (match);
  if (!boards_setup_has_own_seat (&match->setup))
    return g_strdup (boards_name_opponent (&match->setup));

  /* Translators: %s is a nickname, or the name of a Robot. */
  return g_strdup_printf (_ ("Opponent: %s."), boards_name_opponent (&match->setup));
}

/* "Ana: White. Ion: Black." */
static void
append_sides (GString *text, const BoardsMatchData *match)
{
  const BoardsSetup *setup = &match->setup;

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      BoardsSeat seat = boards_setup_get_seat (setup, side, boards_match_data_get_round (match));
      g_autofree char *sentence = g_strjoin (": ", boards_name_seat (setup, seat),
                                             boards_name_side (setup->rules, side), NULL);

      boards_text_append_sentence (text, sentence);
    }
}

char *
boards_turn_introduce (const BoardsMatchData *match)
{
  const BoardsSetup *setup = &match->setup;
  const BoardsGameInfo *info = boards_rules_get_info (setup->rules);
  BoardsSide side =
      boards_setup_get_side (setup, BOARDS_FIRST_SEAT, boards_match_data_get_round (match));
  g_autofree char *round = count_round (match);
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, round);
  if (has_only_given_moves (match))
    append_opening (text, match);
  if (boards_setup_has_own_seat (setup))
    boards_text_append_sentence (text, _ (info->own_side_texts[side]));
  else if (boards_setup_has_names (setup) && !setup->online)
    append_sides (text, match);
  if (!boards_setup_has_own_seat (setup) || get_turn (match) == side)
    boards_text_append_sentence (text, _ (info->turn_texts[get_turn (match)]));
  return g_string_free (text, FALSE);
}
