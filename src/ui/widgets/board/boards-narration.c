/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-narration.h"

#include <glib/gi18n.h>

#include "boards-speech.h"
#include "boards-wording.h"

void
boards_speak_moves (BoardsPlayableBoard *playable,
                    const BoardsSelection *selection,
                    const BoardsMoveList *moves)
{
  g_autofree char *list = boards_list_moves (selection->rules, &selection->position, moves);
  g_autofree char *text = g_strdup_printf (
      /* Translators: %s is a list of moves, such as “22-18, 22-19”. */
      ngettext ("%u move: %s.", "%u moves: %s.", moves->length), moves->length, list);

  boards_speak (GTK_WIDGET (playable), moves->length > 0 ? text : _ ("No moves."));
}

void
boards_speak_selection (BoardsPlayableBoard *playable, const BoardsSelection *selection)
{
  g_autofree char *text = NULL;

  if (selection->path.length == 1)
    {
      g_autofree char *square = boards_describe_square (selection->rules, &selection->position,
                                                        NULL, boards_path_first (&selection->path));

      /* Translators: %s is a square with its piece, such as “d1, white queen”. */
      text = g_strdup_printf (_ ("Picked up: %s."), square);
    }
  else
    {
      g_autofree char *squares =
          boards_list_squares (selection->rules, boards_selection_get_targets (selection, TRUE));

      /* Translators: %s is a list of squares, such as “15, 8”. */
      text = g_strdup_printf (_ ("Jump again. Squares: %s."), squares);
    }

  boards_speak (GTK_WIDGET (playable), text);
}

void
boards_speak_choices (BoardsPlayableBoard *playable, const BoardsSelection *selection)
{
  BoardsSelection asked = *selection;
  BoardsRefusal refusal;

  if (asked.path.length == 0)
    boards_selection_step (&asked, boards_playable_board_get_cursor (playable), &refusal);

  boards_speak_moves (playable, selection, &asked.choices);
}

void
boards_cycle_cursor (BoardsPlayableBoard *playable,
                     const BoardsSelection *selection,
                     gboolean backwards)
{
  const BoardsLayout *layout = boards_board_get_layout (boards_playable_board_get_board (playable));
  BoardsSquare place = boards_layout_turn (layout, boards_playable_board_get_cursor (playable));
  guint stride = backwards ? BOARDS_N_SQUARES - 1 : 1;
  BoardsSquareSet stops = selection->path.length == 0
                              ? boards_move_list_get_origins (&selection->choices)
                              : boards_selection_get_targets (selection, FALSE) |
                                    boards_selection_get_targets (selection, TRUE);

  for (guint i = 1; i < BOARDS_N_SQUARES; i++)
    {
      BoardsSquare square = boards_layout_turn (layout, (place + i * stride) % BOARDS_N_SQUARES);

      if (boards_square_set_has (stops, square))
        {
          boards_playable_board_set_cursor (playable, square);
          return;
        }
    }

  boards_speak_moves (playable, selection, &selection->choices);
}
