/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of BoardsAnnotationModel that try a line of analysis, and keep or drop it. */

#include "config.h"

#include "boards-annotation-model-private.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-comment.h"

/* Undoes the tried lines, the last first, down to the one that the cursor is in. */
static void
drop_lines (BoardsAnnotationModel *self, const BoardsNode *cursor)
{
  BoardsEditHistory *history = boards_annotation_model_get_history (self);

  while (self->n_tried > 0)
    {
      const BoardsEdit *edit = boards_edit_history_peek (history, FALSE);

      for (const BoardsNode *node = cursor; node != NULL; node = node->parent)
        if (boards_edit_has_inserted (edit, node))
          return;

      self->n_tried--;
      boards_annotation_model_step (self, FALSE);
      boards_edit_history_forget_undone (history);
    }
}

/* As boards_node_find(), but never the last move of the main line. A line must not make the game
 * longer than it was, so it repeats that move in a variation. */
static BoardsNode *
find_move (const BoardsEdit *edit, const BoardsNode *parent, const BoardsMove *move)
{
  BoardsNode *node = parent->next;

  while (node != NULL && (node == edit->end || !boards_move_equal (&node->move, move)))
    node = node->alternative;
  return node;
}

/* Goes on from `parent`. The first move that the record lacks becomes `*first`, not yet linked. */
static BoardsNode *
follow_move (const BoardsEdit *edit, BoardsNode *parent, const BoardsMove *move, BoardsNode **first)
{
  BoardsNode *known = find_move (edit, parent, move);

  if (known != NULL)
    return known;
  if (*first != NULL)
    return boards_node_add (parent, move);

  *first = boards_node_new (parent, move);
  return *first;
}

/* Adds the moves that the record lacks, with the score. Returns the last node of the line, and
 * sets `*first` to the first one that is new, if any is. */
static BoardsNode *
insert_line (BoardsEdit *edit,
             const BoardsPosition *position,
             const BoardsLine *line,
             BoardsNode **first)
{
  g_autofree char *score = boards_advice_format_score (edit->record->rules, position, line);
  BoardsNode *node = edit->before;
  BoardsNode *scored;

  if (node == edit->end && node->parent != NULL)
    node = follow_move (edit, node->parent, &node->move, first);

  for (guint i = 0; i < line->n_moves; i++)
    {
      node = follow_move (edit, node, &line->moves[i], first);
      if (i == 0)
        edit->after = node;
    }

  if (*first == NULL)
    return node;

  /* An exact result counts its moves from the first, and is left out if the game has that one. */
  scored = boards_line_get_verdict (line) == BOARDS_VERDICT_UNKNOWN ? node : edit->after;
  if (boards_node_get_depth (scored) >= boards_node_get_depth (*first))
    boards_comment_set_text (&scored->comment, score);

  boards_edit_insert (edit, *first, G_MAXUINT);
  return node;
}

void
boards_annotation_model_try_line (BoardsAnnotationModel *self, const BoardsLine *line)
{
  BoardsGame *game = boards_annotation_model_get_game (self);
  const BoardsPosition position = *boards_game_get_position (game);
  BoardsNode *origin = boards_game_get_node (game);
  BoardsLine moves; /* The line may be the analyst's, which starts afresh when the cursor moves. */
  BoardsEdit *edit;
  BoardsNode *first = NULL;
  BoardsNode *last;
  gboolean is_new;

  g_return_if_fail (line != NULL && line->n_moves > 0);

  moves = *line;
  drop_lines (self, origin);
  self->typing = FALSE;
  edit = boards_edit_new (boards_game_get_record (game), origin, N_ ("Add the Line to the Game"));
  edit->automatic = TRUE;
  last = insert_line (edit, &position, &moves, &first);
  is_new = first != NULL;
  if (self->n_tried == 0)
    self->first_tried = first;

  if (boards_annotation_model_commit (self, edit, NULL))
    self->n_tried++;
  else if (is_new)
    return;

  /* By way of its end, so that the steps follow this line. */
  boards_game_go_to_node (game, last);
  boards_game_go_to_ply (game, boards_node_get_depth (origin) + 1);
  boards_page_model_update (self->page);
  boards_page_model_speak (
      self->page, is_new ? _ ("You are trying this line. Step through it, or add it to the game.")
                         : _ ("The game has this line already."));
}

void
boards_annotation_model_keep_line (BoardsAnnotationModel *self)
{
  if (self->n_tried == 0)
    return;

  boards_edit_history_keep (boards_annotation_model_get_history (self), self->n_tried);
  self->n_tried = 0;
  boards_page_model_speak (self->page, _ ("The line was added to the game."));
  boards_page_model_update (self->page);
  g_signal_emit_by_name (self, "changed");
}

void
boards_annotation_model_drop_line (BoardsAnnotationModel *self)
{
  if (self->n_tried == 0)
    return;

  drop_lines (self, NULL);
  boards_page_model_speak (self->page, _ ("The line was put away."));
}

const BoardsNode *
boards_annotation_model_get_tried_move (BoardsAnnotationModel *self)
{
  return self->n_tried > 0 ? self->first_tried : NULL;
}
