/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-contents-edit.h"

#include <string.h>

#include "boards-edit-plan.h"
#include "boards-game-text.h"

/* It ends a game that has no result, and means nothing between games. */
#define SEPARATOR "*\n\n"

typedef struct
{
  guint index;
  const char *text;
  const GArray *dropped_before; /* Of BoardsSpan: the comments that leave the text between games */
  const GArray *dropped_after;
} Replacement;

typedef struct
{
  const char *text;
  const GArray *games; /* Of BoardsExtent, in `text` */
} Addition;

typedef struct
{
  const GArray *indexes;
  GArray *games;
} Removal;

static const char *
get_separator (const BoardsEditPlan *plan)
{
  return plan->separate ? SEPARATOR : "";
}

/* Adding */

/* What has to follow the text, so that a game can begin after a blank line. */
static const char *
get_missing_line_ends (const BoardsDecodedText *input)
{
  const char *end = input->text + input->length;

  if (input->length == 0 || (input->length >= 2 && end[-1] == '\n' && end[-2] == '\n'))
    return "";

  return end[-1] == '\n' ? "\n" : "\n\n";
}

/* Returns the offset at which the end of the text now is. */
static gsize
prepare_end (BoardsEditPlan *plan)
{
  const BoardsDecodedText *input = plan->old->text->decoded;
  g_autofree char *text = g_strconcat (get_missing_line_ends (input), get_separator (plan), NULL);

  boards_edit_plan_keep_until (plan, plan->old->rows->len);
  boards_edit_plan_splice (plan, input->length, input->length, text, NULL);
  return input->length;
}

static void
plan_addition (BoardsEditPlan *plan, gpointer data)
{
  const Addition *addition = data;
  gsize end = prepare_end (plan);
  gsize offset = boards_edit_plan_splice (plan, end, end, addition->text, NULL);

  for (guint i = 0; i < addition->games->len; i++)
    {
      BoardsExtent game = g_array_index (addition->games, BoardsExtent, i);

      boards_edit_plan_expect (plan, offset + game.start, game.length, NULL, TRUE);
    }
}

static BoardsContents *
add (const BoardsContents *self, const BoardsRecord *record, GError **error)
{
  g_autofree char *game = boards_game_text_write (record, error);
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (BoardsExtent));
  g_autofree char *text = NULL;

  if (game == NULL)
    return NULL;

  text = g_strconcat (game, "\n", NULL);
  g_array_append_vals (games, &(BoardsExtent){ 0, strlen (game) }, 1);
  return boards_edit_plan_run (self, plan_addition, &(Addition){ text, games }, NULL, error);
}

BoardsContents *
boards_contents_append (const BoardsContents *self, const GArray *readers, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (BoardsExtent));

  for (guint i = 0; i < readers->len; i++)
    {
      BoardsExtent game;

      g_string_append (text, i > 0 ? "\n" : "");
      game = boards_game_text_append (text, g_array_index (readers, BoardsReader, i), FALSE);
      g_array_append_val (games, game);
    }

  return boards_edit_plan_run (self, plan_addition, &(Addition){ text->str, games }, NULL, error);
}

/* Replacing */

/* Takes `part` off the start or the end of a comment. Returns FALSE if it is not there. */
static gboolean
strip_part (char **comment, const char *part, gboolean at_end)
{
  g_autofree char *spaced = g_strconcat (at_end ? " " : "", part, at_end ? "" : " ", NULL);
  g_autofree char *whole = NULL;

  if (*comment == NULL)
    return FALSE;

  if (g_str_equal (*comment, part))
    {
      g_clear_pointer (comment, g_free);
      return TRUE;
    }

  if (!(at_end ? g_str_has_suffix (*comment, spaced) : g_str_has_prefix (*comment, spaced)))
    return FALSE;

  whole = *comment;
  *comment = g_strndup (whole + (at_end ? 0 : strlen (spaced)), strlen (whole) - strlen (spaced));
  return TRUE;
}

/* Comments outside a game are part of its record, and must not be written twice. While `comment`
 * still has them, they stay where they are and leave `comment`. Otherwise this returns them, to be
 * removed. */
static GArray *
settle_comments (const BoardsDecodedText *input,
                 BoardsSpan outside,
                 char **comment,
                 gboolean at_end)
{
  g_autofree char *joined = NULL;
  GArray *spans = boards_game_text_list_comments (input, outside.start, outside.end, &joined);

  if (joined == NULL || strip_part (comment, joined, at_end))
    g_array_set_size (spans, 0);

  return spans;
}

static void
remove_spans (BoardsEditPlan *plan, const GArray *spans)
{
  const char *text = plan->old->text->decoded->text;

  for (guint i = 0; i < spans->len; i++)
    {
      BoardsSpan span = g_array_index (spans, BoardsSpan, i);

      boards_edit_plan_splice (plan, span.start - text, span.end - text, "", NULL);
    }
}

static void
plan_replacement (BoardsEditPlan *plan, gpointer data)
{
  const Replacement *replacement = data;
  const BoardsContentsRow *row = boards_contents_get_row (plan->old, replacement->index);
  const char *text = plan->old->text->decoded->text;
  gsize end = row->start + boards_game_text_measure (text + row->start, row->end - row->start);
  gsize offset;

  boards_edit_plan_keep_until (plan, replacement->index);
  remove_spans (plan, replacement->dropped_before);
  boards_edit_plan_splice (plan, row->start, row->start, get_separator (plan), NULL);
  offset = boards_edit_plan_splice (plan, row->start, end, replacement->text, NULL);
  boards_edit_plan_drop (plan);
  boards_edit_plan_expect (plan, offset, strlen (replacement->text), row->entry, TRUE);
  remove_spans (plan, replacement->dropped_after);
}

static BoardsContents *
replace (const BoardsContents *self, guint index, const BoardsRecord *record, GError **error)
{
  const BoardsDecodedText *input = self->text->decoded;
  const BoardsContentsRow *row = boards_contents_get_row (self, index);
  BoardsSpan before = { row->place.at, input->text + row->start };
  BoardsSpan after = { input->text + row->end,
                       input->text + (index + 1 < self->rows->len ? row->end : input->length) };
  g_autoptr (BoardsRecord) copy = boards_record_copy (record);
  g_autoptr (GArray) dropped_before = settle_comments (input, before, &copy->root->comment, FALSE);
  g_autoptr (GArray) dropped_after =
      settle_comments (input, after, &boards_record_get_end (copy)->comment, TRUE);
  g_autofree char *text = boards_game_text_write (copy, error);

  if (text == NULL)
    return NULL;

  return boards_edit_plan_run (self, plan_replacement,
                               &(Replacement){ index, text, dropped_before, dropped_after }, NULL,
                               error);
}

BoardsContents *
boards_contents_put (const BoardsContents *self,
                     guint index,
                     const BoardsRecord *record,
                     GError **error)
{
  return index < self->rows->len ? replace (self, index, record, error) : add (self, record, error);
}

/* Deleting */

static void
clear_deleted_game (gpointer data)
{
  BoardsDeletedGame *game = data;

  g_object_unref (game->entry);
  boards_decoded_text_unref (game->text);
}

void
boards_deletion_free (BoardsDeletion *self)
{
  g_array_unref (self->games);
  g_free (self);
}

/* It makes one splice for each game. */
static void
plan_removal (BoardsEditPlan *plan, gpointer data)
{
  const Removal *removal = data;

  for (guint i = 0; i < removal->indexes->len; i++)
    {
      guint index = g_array_index (removal->indexes, guint, i);
      const BoardsContentsRow *row = boards_contents_get_row (plan->old, index);
      const char *separator = index > plan->n_passed ? get_separator (plan) : "";
      BoardsDeletedGame *game = &g_array_index (removal->games, BoardsDeletedGame, i);

      boards_edit_plan_keep_until (plan, index);
      boards_edit_plan_drop (plan);
      game->start = boards_edit_plan_splice (plan, row->start, row->end, separator, NULL);
      game->end = game->start + strlen (separator);
    }
}

BoardsContents *
boards_contents_delete (const BoardsContents *self,
                        const GArray *indexes,
                        BoardsDeletion **deletion,
                        GError **error)
{
  g_autoptr (GArray) games = g_array_new (FALSE, TRUE, sizeof (BoardsDeletedGame));
  g_autoptr (GArray) splices = NULL;
  Removal removal = { indexes, g_array_set_size (games, indexes->len) };
  BoardsContents *left = boards_edit_plan_run (self, plan_removal, &removal, &splices, error);

  if (left == NULL)
    return NULL;

  g_array_set_clear_func (games, clear_deleted_game);
  for (guint i = 0; i < indexes->len; i++)
    {
      guint index = g_array_index (indexes, guint, i);
      const BoardsContentsRow *row = boards_contents_get_row (self, index);
      BoardsDeletedGame *game = &g_array_index (games, BoardsDeletedGame, i);

      game->entry = g_object_ref (row->entry);
      game->text = boards_decoded_text_new (self->text->decoded->text + row->start,
                                            row->end - row->start, NULL, NULL);
      game->line_end = g_array_index (splices, BoardsSplice, i).line_end;
      game->index = index - i;
    }

  *deletion = g_new (BoardsDeletion, 1);
  **deletion = (BoardsDeletion){ g_steal_pointer (&games), left->text->decoded->length,
                                 g_str_hash (left->text->decoded->text) };
  return left;
}

/* Restoring */

/* For the text that the deletion left, which then gets its bytes back. */
static void
plan_exact_restoration (BoardsEditPlan *plan, gpointer data)
{
  const BoardsDeletion *deletion = data;

  for (guint i = 0; i < deletion->games->len; i++)
    {
      const BoardsDeletedGame *game = &g_array_index (deletion->games, BoardsDeletedGame, i);
      gsize offset;

      boards_edit_plan_keep_until (plan, game->index);
      offset =
          boards_edit_plan_splice (plan, game->start, game->end, game->text->text, game->line_end);
      boards_edit_plan_expect (plan, offset,
                               boards_game_text_measure (game->text->text, game->text->length),
                               game->entry, FALSE);
    }
}

static void
plan_restoration (BoardsEditPlan *plan, gpointer data)
{
  const BoardsDeletion *deletion = data;
  const BoardsContents *old = plan->old;
  gboolean at_end = FALSE;
  gsize at = 0;

  for (guint i = 0; i < deletion->games->len; i++)
    {
      const BoardsDeletedGame *game = &g_array_index (deletion->games, BoardsDeletedGame, i);
      g_autofree char *trimmed = g_strchomp (g_strdup (game->text->text));
      g_autofree char *text = g_strconcat (trimmed, "\n\n", get_separator (plan), NULL);

      if (game->index < old->rows->len)
        {
          boards_edit_plan_keep_until (plan, game->index);
          at = boards_contents_get_row (old, game->index)->start;
          boards_edit_plan_splice (plan, at, at, get_separator (plan), NULL);
        }
      else if (!at_end)
        {
          at = prepare_end (plan);
          at_end = TRUE;
        }

      boards_edit_plan_expect (plan, boards_edit_plan_splice (plan, at, at, text, game->line_end),
                               strlen (trimmed), game->entry, FALSE);
    }
}

BoardsContents *
boards_contents_restore (const BoardsContents *self, const BoardsDeletion *deletion, GError **error)
{
  const BoardsDecodedText *input = self->text->decoded;
  const GArray *games = deletion->games;
  gboolean exact =
      input->length == deletion->length &&
      g_array_index (games, BoardsDeletedGame, games->len - 1).index <= self->rows->len &&
      g_str_hash (input->text) == deletion->text_hash;

  return boards_edit_plan_run (self, exact ? plan_exact_restoration : plan_restoration,
                               (gpointer) deletion, NULL, error);
}
