/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of BoardsReviewModel that goes to a mistake, shows it and speaks it. */

#include "config.h"

#include "boards-review-model-private.h"

#include <glib/gi18n.h>

#include "boards-review-notes.h"
#include "boards-review-text.h"
#include "boards-stored-review.h"

guint
boards_review_model_get_ply (BoardsReviewModel *self)
{
  guint ply = boards_game_get_ply (boards_game_model_get_game (self->page));
  guint main_ply = ply;

  for (BoardsNode *node = boards_game_get_node (boards_game_model_get_game (self->page)); ply > 0;
       node = node->parent)
    {
      ply--;
      if (node->parent->next != node)
        main_ply = ply;
    }
  return main_ply;
}

/* The mistake that is made from the position `plies_back` before the one in view, or NULL. */
static const BoardsMistake *
find_mistake_back (BoardsReviewModel *self, guint plies_back)
{
  guint ply = boards_game_get_ply (boards_game_model_get_game (self->page));
  const BoardsMistake *mistake;

  if (self->review == NULL || ply < plies_back || ply != boards_review_model_get_ply (self))
    return NULL;

  mistake = boards_review_find_mistake (self->review, (int) (ply - plies_back), FALSE);
  return mistake != NULL && mistake->ply + plies_back == ply ? mistake : NULL;
}

/* The mistake that is about to be made, or else has just been, or NULL. */
static const BoardsMistake *
get_mistake_in_view (BoardsReviewModel *self)
{
  const BoardsMistake *next = find_mistake_back (self, 0);

  return next != NULL ? next : find_mistake_back (self, 1);
}

static void
speak_mistake (BoardsReviewModel *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self->review, mistake->ply);
  /* Translators: %u is the number of a move in the game. */
  g_autofree char *number = g_strdup_printf (C_ ("noun", "Move %u."), position->move_number);
  g_autofree char *heading = boards_review_name_mistake (self->review, mistake);
  g_autofree char *reason = boards_review_explain_mistake (self->review, mistake);

  boards_page_model_speak (self->page, number);
  boards_page_model_speak (self->page, heading);
  boards_page_model_speak (self->page, reason);
}

void
boards_review_model_go_to_mistake (BoardsReviewModel *self,
                                   const BoardsMistake *mistake,
                                   gboolean with_summary)
{
  g_autofree char *summary = with_summary ? boards_review_summarize (self->review) : NULL;
  gboolean with_loss = with_summary || mistake == boards_review_get_losing_move (self->review);
  g_autofree char *loss = with_loss ? boards_review_describe_loss (self->review) : NULL;

  if (mistake != NULL)
    boards_review_model_go_to_ply (self, mistake->ply);
  boards_page_model_stop_speech (self->page);
  boards_page_model_speak (self->page, summary);
  if (mistake != NULL)
    speak_mistake (self, mistake);
  boards_page_model_speak (self->page, loss);
}

gboolean
boards_review_model_is_at_mistake (BoardsReviewModel *self)
{
  return get_mistake_in_view (self) != NULL;
}

void
boards_review_model_go_to_ply (BoardsReviewModel *self, guint ply)
{
  BoardsNode *node = boards_game_get_record (boards_game_model_get_game (self->page))->root;

  for (guint i = 0; i < ply && node->next != NULL; i++)
    node = node->next;
  boards_game_go_to_node (boards_game_model_get_game (self->page), node);
  self->was_sought = TRUE;
  boards_page_model_update (self->page);
}

BoardsNode *
boards_review_model_get_better_line (BoardsReviewModel *self)
{
  const BoardsMistake *mistake = self->was_sought ? find_mistake_back (self, 0) : NULL;
  const BoardsNode *played =
      mistake != NULL ? boards_game_get_node (boards_game_model_get_game (self->page))->next : NULL;

  return played != NULL ? boards_node_find_review_line (played, &mistake->better.moves[0]) : NULL;
}

void
boards_review_model_seek_mistake (BoardsReviewModel *self, gboolean forwards)
{
  const BoardsMistake *mistake;

  if (self->review == NULL)
    {
      boards_page_model_speak (self->page, boards_review_model_is_working (self)
                                               ? _ ("Checking the moves…")
                                               : _ ("First press V to find the mistakes."));
      return;
    }

  mistake = boards_review_find_mistake (
      self->review, (int) boards_review_model_get_ply (self) + (forwards ? 1 : -1), forwards);
  if (mistake == NULL)
    mistake = boards_review_find_mistake (self->review, forwards ? 0 : G_MAXINT, forwards);
  boards_review_model_go_to_mistake (self, mistake, mistake == NULL);
}

gboolean
boards_review_model_rewind_mistake (BoardsReviewModel *self)
{
  const BoardsMistake *mistake = get_mistake_in_view (self);

  if (mistake != NULL)
    boards_review_model_go_to_ply (self, mistake->ply);
  return mistake != NULL;
}

void
boards_review_model_position_changed (BoardsReviewModel *self)
{
  const BoardsMistake *mistake = find_mistake_back (self, 1);

  self->was_sought = FALSE;

  /* The page has just read the comment. */
  if (mistake != NULL && !boards_node_has_review_comment (
                             boards_game_get_node (boards_game_model_get_game (self->page))))
    speak_mistake (self, mistake);
}

gboolean
boards_review_model_dup_status (BoardsReviewModel *self, BoardsStatus *status)
{
  const BoardsMistake *mistake = get_mistake_in_view (self);

  if (mistake != NULL)
    *status = (BoardsStatus){ g_strdup (mistake->severity == BOARDS_SEVERITY_GRAVE
                                            ? "faces/robot-surprised"
                                            : "faces/robot-thinking"),
                              boards_review_name_mistake (self->review, mistake),
                              boards_review_explain_mistake (self->review, mistake) };
  return mistake != NULL;
}

void
boards_review_model_add_marks (BoardsReviewModel *self,
                               gboolean with_better_move,
                               BoardsMarks *marks)
{
  const BoardsMistake *mistake = find_mistake_back (self, 0);

  if (mistake == NULL)
    return;

  boards_marks_add_arrow (marks, &mistake->played.moves[0].path, BOARDS_ARROW_REFUSED);
  if (with_better_move)
    boards_marks_add_arrow (marks, &mistake->better.moves[0].path, BOARDS_ARROW_MOVE);
}
