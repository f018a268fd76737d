/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-analysis-text.h"

#include <glib/gi18n.h>

#include "boards-advice.h"

#define SPOKEN_MOVES 3

char *
boards_analysis_describe_state (BoardsAnalyst *analyst)
{
  const BoardsAnalysis *analysis = boards_analyst_get_analysis (analyst);

  if (boards_analyst_is_thinking (analyst))
    /* Translators: %u is how many moves ahead the analysis has looked. */
    return g_strdup_printf (_ ("Thinking… Depth %u"), analysis->depth);
  return g_strdup (analysis->n_lines > 0 ? _ ("Best Lines") : _ ("There are no moves left."));
}

void
boards_analysis_speak (BoardsAnalyst *analyst, BoardsGameModel *page)
{
  const BoardsAnalysis *analysis = boards_analyst_get_analysis (analyst);
  BoardsGame *game = boards_game_model_get_game (page);
  g_autofree char *state = analysis->n_lines == 0 ? boards_analysis_describe_state (analyst) : NULL;

  boards_page_model_speak (page, state);
  for (guint i = 0; i < analysis->n_lines; i++)
    {
      const BoardsLine *line = &analysis->lines[i];
      g_autofree char *moves = boards_advice_list_moves (
          boards_game_get_rules (game), boards_game_get_position (game), line, 0, SPOKEN_MOVES);
      g_autofree char *value = boards_advice_format_score (boards_game_get_rules (game),
                                                           boards_game_get_position (game), line);
      /* Translators: %u is 1 for the best line of play, 2 for the next. %s is its moves. */
      g_autofree char *heading = g_strdup_printf (_ ("Line %u: %s."), i + 1, moves);

      boards_page_model_speak (page, heading);
      boards_page_model_speak (page, value);
    }
}
