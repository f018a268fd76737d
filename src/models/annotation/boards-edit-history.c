/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-edit-history.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-limits.h"
#include "boards-writer.h"

struct _BoardsEditHistory
{
  BoardsRecord *record;
  GPtrArray *edits;
  guint n_done;

  /* The record's text when it was saved. It is NULL while that is still its text, but for
   * automatic edits. */
  char *saved_text;
};

typedef struct
{
  const BoardsNode *node;
  guint nesting;
} Line;

static char *
write_text (const BoardsRecord *record)
{
  GString *text = g_string_new (NULL);

  boards_write_record (text, record);
  return g_string_free (text, FALSE);
}

static gboolean
check_tree (const BoardsRecord *record, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  guint n_moves = 0;

  g_array_append_vals (lines, &(Line){ record->root, 0 }, 1);
  for (guint i = 0; i < lines->len; i++)
    {
      Line line = g_array_index (lines, Line, i);

      if (line.nesting > BOARDS_MAX_NESTING)
        {
          g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                       /* Translators: %u is how many variations may be inside one another. */
                       _ ("There are too many variations inside one another. The limit is %u."),
                       BOARDS_MAX_NESTING);
          return FALSE;
        }

      for (const BoardsNode *node = line.node->next; node != NULL; node = node->next, n_moves++)
        for (const BoardsNode *other = node->alternative; other != NULL;
             other = other->alternative, n_moves++)
          g_array_append_vals (lines, &(Line){ other, line.nesting + 1 }, 1);
    }

  if (n_moves > BOARDS_MAX_GAME_MOVES)
    g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                 /* Translators: %u is a large number. */
                 _ ("This game has too many moves. The limit is %u."), BOARDS_MAX_GAME_MOVES);
  return n_moves <= BOARDS_MAX_GAME_MOVES;
}

/* Returns NULL if the reader would refuse the text. */
static char *
write_readable_text (const BoardsRecord *record, GError **error)
{
  g_autofree char *text = check_tree (record, error) ? write_text (record) : NULL;

  if (text == NULL || strlen (text) <= BOARDS_MAX_GAME_SIZE)
    return g_steal_pointer (&text);

  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
               /* Translators: %u is a number of megabytes. */
               _ ("This game would be too long to save. The limit is %u MB."),
               BOARDS_MAX_GAME_MEGABYTES);
  return NULL;
}

static void
remember_saved_text (BoardsEditHistory *self, const BoardsEdit *edit)
{
  if (self->saved_text == NULL && !edit->automatic)
    self->saved_text = write_text (self->record);
}

static void
compare_with_saved_text (BoardsEditHistory *self)
{
  g_autofree char *text = write_text (self->record);

  if (g_strcmp0 (text, self->saved_text) == 0)
    g_clear_pointer (&self->saved_text, g_free);
}

BoardsEditHistory *
boards_edit_history_new (BoardsRecord *record)
{
  BoardsEditHistory *self = g_new0 (BoardsEditHistory, 1);

  self->record = record;
  self->edits = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_edit_free);
  return self;
}

void
boards_edit_history_free (BoardsEditHistory *self)
{
  g_ptr_array_unref (self->edits);
  g_free (self->saved_text);
  g_free (self);
}

gboolean
boards_edit_history_commit (BoardsEditHistory *self,
                            BoardsEdit *edit,
                            gboolean merge,
                            GError **error)
{
  g_autoptr (BoardsEdit) taken = edit;
  g_autofree char *text = write_readable_text (self->record, error);

  boards_edit_reverse (edit);
  if (text == NULL)
    return FALSE;

  remember_saved_text (self, edit);
  boards_edit_reverse (edit);
  if (g_strcmp0 (text, self->saved_text) == 0)
    g_clear_pointer (&self->saved_text, g_free);

  /* The last edit already holds the text from before both. */
  boards_edit_history_forget_undone (self);
  if (!merge)
    g_ptr_array_add (self->edits, g_steal_pointer (&taken));
  self->n_done = self->edits->len;
  return TRUE;
}

BoardsEdit *
boards_edit_history_peek (BoardsEditHistory *self, gboolean redo)
{
  if (redo)
    return self->n_done < self->edits->len ? self->edits->pdata[self->n_done] : NULL;
  return self->n_done > 0 ? self->edits->pdata[self->n_done - 1] : NULL;
}

void
boards_edit_history_step (BoardsEditHistory *self, gboolean redo)
{
  BoardsEdit *edit = boards_edit_history_peek (self, redo);

  g_return_if_fail (edit != NULL);

  remember_saved_text (self, edit);
  boards_edit_reverse (edit);
  self->n_done = redo ? self->n_done + 1 : self->n_done - 1;
  compare_with_saved_text (self);
}

void
boards_edit_history_keep (BoardsEditHistory *self, guint count)
{
  g_return_if_fail (count <= self->n_done);

  for (guint i = 0; i < count; i++)
    boards_edit_history_step (self, FALSE);
  for (guint i = 0; i < count; i++)
    {
      boards_edit_history_peek (self, TRUE)->automatic = FALSE;
      boards_edit_history_step (self, TRUE);
    }
}

guint
boards_edit_history_count_automatic (BoardsEditHistory *self)
{
  guint count = 0;

  for (guint i = 0; i < self->n_done; i++)
    count += ((BoardsEdit *) self->edits->pdata[i])->automatic;
  return count;
}

void
boards_edit_history_forget_undone (BoardsEditHistory *self)
{
  g_ptr_array_set_size (self->edits, (int) self->n_done);
}

gboolean
boards_edit_history_is_modified (BoardsEditHistory *self)
{
  return self->saved_text != NULL;
}

void
boards_edit_history_set_saved (BoardsEditHistory *self, const BoardsRecord *saved)
{
  /* To undo what is in the file is a change like any other. */
  for (guint i = 0; i < self->edits->len; i++)
    ((BoardsEdit *) self->edits->pdata[i])->automatic = FALSE;

  g_free (self->saved_text);
  self->saved_text = saved != NULL ? write_text (saved) : g_strdup ("");
  compare_with_saved_text (self);
}
