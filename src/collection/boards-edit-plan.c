/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-edit-plan.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-collection.h"
#include "boards-file-entry-private.h"
#include "boards-game-text.h"

/* A game of the new text. The offsets are those of its row. */
typedef struct
{
  BoardsFileEntry *entry;
  gboolean changed;
  gboolean needs_reading; /* If so, `from` and `end` are not known. */
  gsize from;
  gsize start;
  gsize end;
  gsize length;
} Game;

void
boards_edit_plan_keep_until (BoardsEditPlan *self, guint index)
{
  for (; self->n_passed < index; self->n_passed++)
    {
      const BoardsContentsRow *row = boards_contents_get_row (self->old, self->n_passed);
      Game game = {
        .entry = row->entry,
        /* The first game carries any warning about the file's encoding. */
        .needs_reading = self->after_splice || self->games->len == 0,
        .from = row->place.at - self->old->text->decoded->text + self->shift,
        .start = row->start + self->shift,
        .end = row->end + self->shift,
        .length = boards_game_text_measure (self->old->text->decoded->text + row->start,
                                            row->end - row->start),
      };

      g_array_append_val (self->games, game);
      self->after_splice = FALSE;
    }
}

void
boards_edit_plan_drop (BoardsEditPlan *self)
{
  self->n_passed++;
}

/* The splice may take back a separator that has become part of the game. */
static void
precede_splice (BoardsEditPlan *self, Game *game, gsize start)
{
  gsize old_start = game->start - self->shift;

  game->needs_reading = TRUE;
  if (!self->after_splice && start < old_start + game->length)
    game->length =
        boards_game_text_measure (self->old->text->decoded->text + old_start, start - old_start);
}

gsize
boards_edit_plan_splice (BoardsEditPlan *self,
                         gsize start,
                         gsize end,
                         const char *text,
                         const char *line_end)
{
  BoardsSplice splice = { start, end, g_strdup (text), line_end };
  gsize offset = start + self->shift;

  if (self->games->len > 0)
    precede_splice (self, &g_array_index (self->games, Game, self->games->len - 1), start);

  g_array_append_val (self->splices, splice);
  self->shift += (gssize) strlen (text) - (gssize) (end - start);
  self->after_splice = TRUE;

  return offset;
}

void
boards_edit_plan_expect (BoardsEditPlan *self,
                         gsize start,
                         gsize length,
                         BoardsFileEntry *entry,
                         gboolean changed)
{
  Game game = { entry, changed, .needs_reading = TRUE, .start = start, .length = length };

  g_array_append_val (self->games, game);
}

/* A game without a result can run on into the text that now follows it. It may only gain a star. */
static gboolean
has_same_extent (const char *text, const BoardsContentsRow *row, const Game *game)
{
  const char *end = text + game->start + game->length;
  const char *rest = boards_skip_filler (end);

  if (*rest == '*' && rest < text + row->end)
    rest = boards_skip_filler (rest + 1);

  return row->start == game->start && end <= text + row->end && rest >= text + row->end;
}

/* Returns FALSE if the reader's next game is not the expected one. */
static gboolean
read_game (BoardsContents *contents, BoardsReader *reader, const Game *game)
{
  BoardsContentsRow *row = boards_contents_read_row (contents, reader);

  if (row == NULL || !has_same_extent (reader->input->text, row, game))
    return FALSE;

  if (game->entry == NULL || game->changed)
    {
      g_set_object (&row->former, game->entry);
      return TRUE;
    }

  boards_contents_row_inherit (row, game->entry);
  return boards_main_line_equal (boards_file_entry_get_main_line (row->entry),
                                 boards_file_entry_get_main_line (game->entry));
}

/* Returns FALSE if the new text does not hold the expected games. */
static gboolean
add_rows (BoardsContents *contents, const GArray *games)
{
  BoardsDecodedText *input = contents->text->decoded;
  BoardsReader reader;
  gboolean was_read = TRUE;

  if (!boards_reader_init (&reader, input, NULL))
    return games->len == 0;

  for (guint i = 0; i < games->len; i++)
    {
      const Game *game = &g_array_index (games, Game, i);

      if (!was_read)
        boards_place_advance (&reader.place, input->text + game->from);

      if (game->needs_reading ? !read_game (contents, &reader, game)
                              : reader.place.at != input->text + game->from)
        return FALSE;

      if (!game->needs_reading)
        {
          BoardsContentsRow row = { g_object_ref (game->entry), NULL, reader.place, game->start,
                                    game->end };

          g_array_append_val (contents->rows, row);
        }
      was_read = game->needs_reading;
    }

  return !was_read || *reader.place.at == '\0';
}

static void
clear_splice (gpointer splice)
{
  g_free (((BoardsSplice *) splice)->text);
}

BoardsContents *
boards_edit_plan_run (const BoardsContents *old,
                      BoardsEditPlanFunc func,
                      gpointer user_data,
                      GArray **splices,
                      GError **error)
{
  for (guint attempt = 0; attempt < 2; attempt++)
    {
      g_autoptr (GArray) planned = g_array_new (FALSE, FALSE, sizeof (BoardsSplice));
      g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (Game));
      g_autoptr (BoardsContents) contents = NULL;
      BoardsEditPlan plan = { old, attempt > 0, planned, games };
      BoardsFileText *text;

      g_array_set_clear_func (planned, clear_splice);
      func (&plan, user_data);
      boards_edit_plan_keep_until (&plan, old->rows->len);
      if (!boards_contents_check_count (games->len, error))
        return NULL;

      text = boards_file_text_splice (old->text, planned, error);
      if (text == NULL)
        return NULL;

      contents = boards_contents_new (text);
      if (!add_rows (contents, games))
        continue;

      if (splices != NULL)
        *splices = g_steal_pointer (&planned);
      return g_steal_pointer (&contents);
    }

  g_set_error_literal (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_UNSAFE,
                       _ ("Because of a fault in this file, the change would damage another game. "
                          "Save under another name."));
  return NULL;
}
