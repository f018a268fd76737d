/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of BoardsAnnotationModel that change the tree of moves. */

#include "config.h"

#include "boards-annotation-model-private.h"

#include <glib/gi18n.h>

#include "boards-graft.h"
#include "boards-review-notes.h"
#include "boards-text.h"

/* The result that the rules give at the end of the main line. */
static BoardsResult
get_result_on_board (const BoardsRecord *record)
{
  g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  BoardsPosition position = record->start;

  g_array_append_val (history, position);
  for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
    {
      boards_rules_apply (record->rules, &position, &node->move);
      g_array_append_val (history, position);
    }

  return boards_rules_get_outcome (record->rules, &g_array_index (history, BoardsPosition, 0),
                                   history->len)
      .result;
}

/* A result that the board does not show, such as a resignation, outlasts any change of moves. */
static gboolean
has_result_of_board (BoardsAnnotationModel *self)
{
  const BoardsRecord *record = boards_game_get_record (boards_annotation_model_get_game (self));

  return record->result == BOARDS_RESULT_NONE || record->result == get_result_on_board (record);
}

static gboolean
commit_moves (BoardsAnnotationModel *self, BoardsEdit *edit, gboolean update_result)
{
  if (update_result && boards_record_get_end (edit->record) != edit->end)
    boards_edit_set_result (edit, get_result_on_board (edit->record));
  if (boards_annotation_model_commit (self, edit, NULL))
    return TRUE;

  /* The board waits for an answer to a move that was made on it. */
  g_signal_emit_by_name (self->page, "jumped");
  return FALSE;
}

static void
speak_edit (BoardsAnnotationModel *self, const char *sentence)
{
  boards_page_model_stop_speech (self->page);
  boards_page_model_speak (self->page, sentence);
  boards_game_model_speak_last_move (self->page);
}

static char *
describe_replacement (const BoardsNode *old, guint n_kept)
{
  GString *text = g_string_new (_ ("The move was replaced."));
  g_autofree char *kept = NULL;
  g_autofree char *lost = NULL;
  guint n_lost = 0;

  for (const BoardsNode *node = old->next; node != NULL; node = node->next)
    n_lost++;
  n_lost -= n_kept;

  if (n_kept > 0)
    kept = g_strdup_printf (
        ngettext ("%u later move was kept.", "%u later moves were kept.", n_kept), n_kept);
  if (n_lost > 0)
    lost =
        g_strdup_printf (ngettext ("%u move could no longer be played, and was deleted.",
                                   "%u moves could no longer be played, and were deleted.", n_lost),
                         n_lost);
  boards_text_append_sentence (text, kept);
  boards_text_append_sentence (text, lost);
  return g_string_free (text, FALSE);
}

/* A variation that begins with the new move joins it. */
static void
replace (BoardsAnnotationModel *self, BoardsNode *old, const BoardsMove *move)
{
  BoardsGame *game = boards_annotation_model_get_game (self);
  const BoardsPosition *position = boards_game_get_position (game);
  gboolean update_result = has_result_of_board (self);
  BoardsEdit *edit = boards_annotation_model_begin (self, N_ ("Replace Move"));
  BoardsNode *twin = boards_node_find (old->parent, move);
  BoardsNode *node = boards_node_new (old->parent, move);
  guint n_kept = boards_node_graft (node, old, edit->record->rules, position);
  g_autofree char *sentence = describe_replacement (old, n_kept);

  boards_edit_insert (edit, node, boards_edit_remove (edit, old));
  if (twin != NULL)
    {
      boards_node_graft (node, twin, edit->record->rules, position);
      boards_edit_remove (edit, twin);
    }

  edit->before = old;
  edit->after = node;
  if (commit_moves (self, edit, update_result))
    boards_board_model_say (self->page, sentence);
}

void
boards_annotation_model_play (BoardsAnnotationModel *self, const BoardsMove *move)
{
  BoardsNode *parent = boards_annotation_model_get_node (self);
  BoardsNode *known = boards_node_find (parent, move);

  if (self->replaced != NULL && !boards_move_equal (&self->replaced->move, move))
    replace (self, self->replaced, move);
  else if (known != NULL)
    boards_game_go_to_node (boards_annotation_model_get_game (self), known);
  else
    {
      BoardsEdit *edit = boards_annotation_model_begin (self, N_ ("New Move"));

      edit->after = boards_node_new (parent, move);
      boards_edit_insert (edit, edit->after, G_MAXUINT);
      commit_moves (self, edit, edit->record->result == BOARDS_RESULT_NONE);
    }
}

void
boards_annotation_model_replace_move (BoardsAnnotationModel *self)
{
  BoardsGame *game = boards_annotation_model_get_game (self);
  BoardsNode *node = boards_game_get_node (game);
  g_autofree char *move = NULL;
  g_autofree char *sentence = NULL;

  if (!boards_annotation_model_check_move (self))
    return;

  boards_game_go_to_node (game, node->parent);
  move = boards_rules_format_move (boards_game_get_rules (game), boards_game_get_position (game),
                                   &node->move, BOARDS_NOTATION_DISPLAY);
  /* Translators: %s is a move, such as “22-18”. */
  sentence = g_strdup_printf (_ ("Make the right move in place of %s."), move);
  self->replaced = node;
  boards_page_model_stop_speech (self->page);
  boards_board_model_say (self->page, sentence);
}

static void
delete_node (BoardsAnnotationModel *self, BoardsNode *node, const char *name, const char *sentence)
{
  gboolean update_result = has_result_of_board (self);
  BoardsEdit *edit = boards_annotation_model_begin (self, name);

  edit->after = node->parent;
  boards_edit_remove (edit, node);
  if (commit_moves (self, edit, update_result))
    speak_edit (self, sentence);
}

void
boards_annotation_model_delete_move (BoardsAnnotationModel *self)
{
  BoardsNode *node = boards_annotation_model_get_node (self);

  if (boards_annotation_model_check_move (self))
    delete_node (self, node, N_ ("Delete From This Move"),
                 node->next != NULL ? _ ("The move and those after it were deleted.")
                                    : _ ("The move was deleted."));
}

static BoardsNode *
find_variation (BoardsAnnotationModel *self)
{
  BoardsNode *first = boards_node_find_variation (boards_annotation_model_get_node (self));

  if (first == NULL)
    boards_board_model_say (self->page, _ ("This is the main line."));
  return first;
}

void
boards_annotation_model_delete_variation (BoardsAnnotationModel *self)
{
  BoardsNode *first = find_variation (self);

  if (first != NULL)
    delete_node (self, first, N_ ("Delete Variation"), _ ("The variation was deleted."));
}

void
boards_annotation_model_promote_variation (BoardsAnnotationModel *self)
{
  BoardsNode *first = find_variation (self);
  gboolean update_result;
  BoardsEdit *edit;

  if (first == NULL)
    return;

  update_result = has_result_of_board (self);
  edit = boards_annotation_model_begin (self, N_ ("Promote Variation"));
  boards_edit_promote (edit, first);
  if (commit_moves (self, edit, update_result))
    speak_edit (self, boards_node_find_variation (first) != NULL
                          ? _ ("The variation was promoted.")
                          : _ ("This is now the main line."));
}

void
boards_annotation_model_add_review (BoardsAnnotationModel *self,
                                    const BoardsReview *review,
                                    gboolean automatic)
{
  BoardsEdit *edit = boards_annotation_model_begin (self, N_ ("Find Mistakes"));

  edit->automatic = automatic;
  boards_review_write_notes (review, edit);
  boards_annotation_model_commit (self, edit, NULL);
}

gboolean
boards_annotation_model_has_automatic_review (BoardsAnnotationModel *self)
{
  return boards_edit_history_count_automatic (boards_annotation_model_get_history (self)) >
         self->n_tried;
}
