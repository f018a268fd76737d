/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-explorer-text.h"

#include <glib/gi18n.h>

#include "boards-text.h"
#include "boards-wording.h"

#define N_LISTED_MOVES 3

static void
append_games (GString *text,
              BoardsRules *rules,
              const BoardsPosition *position,
              const BoardsPlayedMove *played)
{
  guint count = played->score.n_games;
  g_autofree char *move =
      boards_rules_format_move (rules, position, &played->move, BOARDS_NOTATION_DISPLAY);
  g_autofree char *games = g_strdup_printf (ngettext ("%u game", "%u games", count), count);
  g_autofree char *sentence = g_strdup_printf ("%s: %s", move, games);

  boards_text_append_sentence (text, sentence);
}

static void
append_result (GString *text, BoardsRules *rules, BoardsResult result, guint count)
{
  g_autofree char *sentence = g_strdup_printf ("%s: %u", boards_name_result (rules, result), count);

  if (count > 0)
    boards_text_append_sentence (text, sentence);
}

char *
boards_explorer_text_describe_move (BoardsRules *rules,
                                    const BoardsPosition *position,
                                    const BoardsPlayedMove *played)
{
  GString *text = g_string_new (NULL);

  append_games (text, rules, position, played);
  append_result (text, rules, BOARDS_RESULT_WHITE_WINS, played->score.n_white_wins);
  append_result (text, rules, BOARDS_RESULT_DRAW, played->score.n_draws);
  append_result (text, rules, BOARDS_RESULT_BLACK_WINS, played->score.n_black_wins);
  return g_string_free (text, FALSE);
}

char *
boards_explorer_text_list_moves (BoardsRules *rules,
                                 const BoardsPosition *position,
                                 const GArray *moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (moves->len, N_LISTED_MOVES); i++)
    append_games (text, rules, position, &g_array_index (moves, BoardsPlayedMove, i));

  return g_string_free (text, text->len == 0);
}

char *
boards_explorer_text_count_games (guint n_games, gboolean in_file)
{
  if (in_file)
    /* Translators: how many games have the position that is on the board. */
    return g_strdup_printf (ngettext ("%u game in the file", "%u games in the file", n_games),
                            n_games);

  /* Translators: how many of the player’s own games have the position that is on the board. */
  return g_strdup_printf (ngettext ("%u game in the history", "%u games in the history", n_games),
                          n_games);
}
