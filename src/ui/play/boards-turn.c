/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-turn.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-report.h"
#include "boards-text.h"
#include "boards-wording.h"

static BoardsSide
get_turn (const BoardsMatchData *card)
{
  return boards_game_get_position (boards_match_data_get_game (card))->turn;
}

static BoardsSeat
get_seat_to_move (const BoardsMatchData *card)
{
  return boards_setup_get_seat (&card->setup, get_turn (card), boards_match_data_get_round (card));
}

static char *
count_round (const BoardsMatchData *card)
{
  guint n_rounds = boards_rules_get_info (card->setup.rules)->n_rounds;

  return n_rounds > 1 ? g_strdup_printf (_ ("Round %u of %u"), card->rounds->len, n_rounds) : NULL;
}

void
boards_turn_show (BoardsMatch *match, BoardsStatusCard *status)
{
  const BoardsMatchData *card = boards_match_get_data (match);
  const BoardsGameInfo *info = boards_rules_get_info (card->setup.rules);
  BoardsGame *game = boards_match_get_game (match);
  const char *turn = _ (info->turn_texts[get_turn (card)]);
  g_autofree char *piece = boards_art_name_side (card->setup.rules, get_turn (card));
  const char *mover = boards_name_seat (&card->setup, get_seat_to_move (card));
  /* Translators: %s is a nickname. */
  g_autofree char *thinking = g_strdup_printf (_ ("%s is thinking…"), mover);

  if (boards_game_get_ply (game) < boards_game_get_n_plies (game))
    boards_status_card_set (status, piece, _ ("Looking back"), _ ("Choose any square to return."));
  else if (!boards_setup_has_own_seat (&card->setup))
    boards_status_card_set (status, piece, turn,
                            info->n_rounds > 1 || card->setup.online ? mover : NULL);
  else if (get_seat_to_move (card) == BOARDS_FIRST_SEAT)
    boards_status_card_set (status, piece, _ ("Your turn"), turn);
  else if (card->setup.online)
    boards_status_card_set (status, "faces/person", thinking, turn);
  else
    boards_status_card_set (status, "faces/robot-thinking", _ ("The Robot is thinking…"), turn);
}

const char *
boards_turn_ask_to_wait (const BoardsMatchData *card)
{
  if (card->setup.watched)
    return _ ("You are only watching this game.");

  return card->setup.online ? _ ("Wait for your opponent’s move.")
                            : _ ("Wait for the Robot’s move.");
}

/* White first. */
static char *
name_online_players (const BoardsMatchData *card)
{
  BoardsSeat white =
      boards_setup_get_seat (&card->setup, BOARDS_WHITE, boards_match_data_get_round (card));

  return boards_name_pairing (card->setup.names[white],
                              card->setup.names[boards_seat_other (white)]);
}

char *
boards_turn_name_round (const BoardsMatchData *card)
{
  const BoardsLevel *level = card->setup.level;
  g_autofree char *opponent =
      card->setup.online ? name_online_players (card)
                         : g_strdup (level != NULL ? _ (level->robot_name) : _ ("Two Players"));
  g_autofree char *round = count_round (card);

  return round != NULL ? g_strjoin (" · ", round, opponent, NULL) : g_strdup (opponent);
}

char *
boards_turn_introduce (const BoardsMatchData *card)
{
  const BoardsGameInfo *info = boards_rules_get_info (card->setup.rules);
  BoardsSide side =
      boards_setup_get_side (&card->setup, BOARDS_FIRST_SEAT, boards_match_data_get_round (card));
  g_autofree char *round = count_round (card);
  g_autofree char *own_side =
      /* Translators: %s is the name of a side, such as “White” or “Queen”. */
      g_strdup_printf (_ ("Your side: %s."), g_dpgettext2 (NULL, "side", info->side_names[side]));
  g_autofree char *players = card->setup.online ? name_online_players (card) : NULL;
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, players);
  boards_text_append_sentence (text, round);
  if (boards_setup_has_own_seat (&card->setup))
    boards_text_append_sentence (text, own_side);
  if (!boards_setup_has_own_seat (&card->setup) || get_turn (card) == side)
    boards_text_append_sentence (text, _ (info->turn_texts[get_turn (card)]));

  return g_string_free (text, FALSE);
}
