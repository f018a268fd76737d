/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-contents.h"

#include <glib/gi18n-lib.h>

#include "boards-file-entry-private.h"
#include "boards-game-text.h"
#include "boards-limits.h"

#define PROGRESS_STEPS 100

static void
clear_row (gpointer data)
{
  BoardsContentsRow *row = data;

  g_object_unref (row->entry);
  g_clear_object (&row->former);
}

BoardsContents *
boards_contents_new (BoardsFileText *text)
{
  BoardsContents *self = g_atomic_rc_box_new (BoardsContents);

  self->text = text;
  self->rows = g_array_new (FALSE, FALSE, sizeof (BoardsContentsRow));
  g_array_set_clear_func (self->rows, clear_row);
  return self;
}

BoardsContents *
boards_contents_ref (BoardsContents *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  BoardsContents *self = data;

  g_array_unref (self->rows);
  boards_file_text_free (self->text);
}

void
boards_contents_unref (BoardsContents *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

guint
boards_contents_find (const BoardsContents *self, BoardsFileEntry *entry)
{
  BoardsFileEntry *latest = boards_file_entry_get_latest (entry);
  guint number = boards_file_entry_get_number (latest);

  return number > 0 && number <= self->rows->len &&
                 boards_contents_get_row (self, number - 1)->entry == latest
             ? number - 1
             : self->rows->len;
}

void
boards_contents_hand_over (const BoardsContents *self, BoardsContents *new)
{
  for (guint i = 0; i < self->rows->len; i++)
    boards_file_entry_set_number (boards_contents_get_row (self, i)->entry, 0);

  for (guint i = 0; i < new->rows->len; i++)
    {
      BoardsContentsRow *row = boards_contents_get_row (new, i);

      boards_file_entry_set_number (row->entry, i + 1);
      boards_file_entry_move (row->entry, new->text->decoded, row->place);
      if (row->former != NULL)
        boards_file_entry_set_successor (row->former, row->entry);
      g_clear_object (&row->former);
    }
}

gboolean
boards_contents_check_count (guint n_games, GError **error)
{
  if (n_games <= BOARDS_MAX_LISTED_GAMES)
    return TRUE;

  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
               /* Translators: %u is a large number. */
               _ ("This file has too many games. The limit is %u."), BOARDS_MAX_LISTED_GAMES);
  return FALSE;
}

BoardsContentsRow *
boards_contents_read_row (BoardsContents *self, BoardsReader *reader)
{
  BoardsReader before = *reader;
  g_autoptr (BoardsParsedGame) game = boards_reader_next (reader);
  BoardsContentsRow row;

  if (game == NULL)
    return NULL;

  row = (BoardsContentsRow){
    .entry = boards_file_entry_new (&before, game, self->rows->len + 1),
    .place = before.place,
    .start = game->text - reader->input->text,
    .end = game->text_end - reader->input->text,
  };
  g_array_append_val (self->rows, row);

  return boards_contents_get_row (self, self->rows->len - 1);
}

gboolean
boards_contents_read_all (BoardsContents *self,
                          GCancellable *cancellable,
                          BoardsProgressFunc progress,
                          gpointer progress_data,
                          GError **error)
{
  BoardsDecodedText *input = self->text->decoded;
  guint64 reported = 0;
  BoardsReader reader;

  if (!boards_reader_init (&reader, input, error))
    return FALSE;

  while (boards_contents_read_row (self, &reader) != NULL)
    {
      guint64 steps = (guint64) (reader.place.at - input->text) * PROGRESS_STEPS / input->length;

      if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
          !boards_contents_check_count (self->rows->len, error))
        return FALSE;

      if (progress != NULL && steps != reported)
        progress ((double) steps / PROGRESS_STEPS, progress_data);
      reported = steps;
    }

  return TRUE;
}

void
boards_contents_row_inherit (BoardsContentsRow *row, BoardsFileEntry *entry)
{
  if (boards_file_entry_equal (row->entry, entry))
    g_set_object (&row->entry, entry);
  else
    g_set_object (&row->former, entry);
}

static GBytes *
get_text (const BoardsContents *self, const BoardsContentsRow *row)
{
  const char *start = self->text->decoded->text + row->start;

  return g_bytes_new_static (start, boards_game_text_measure (start, row->end - row->start));
}

void
boards_contents_inherit (BoardsContents *self, const BoardsContents *old)
{
  /* From a text to the entries that have it, which are given out in order */
  g_autoptr (GHashTable) known = g_hash_table_new_full (
      g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, (GDestroyNotify) g_queue_free);

  for (guint i = 0; i < old->rows->len; i++)
    {
      const BoardsContentsRow *row = boards_contents_get_row (old, i);
      g_autoptr (GBytes) text = get_text (old, row);
      GQueue *entries = g_hash_table_lookup (known, text);

      if (entries == NULL)
        {
          entries = g_queue_new ();
          g_hash_table_insert (known, g_bytes_ref (text), entries);
        }
      g_queue_push_tail (entries, row->entry);
    }

  for (guint i = 0; i < self->rows->len; i++)
    {
      BoardsContentsRow *row = boards_contents_get_row (self, i);
      g_autoptr (GBytes) text = get_text (self, row);
      GQueue *entries = g_hash_table_lookup (known, text);

      if (entries != NULL && !g_queue_is_empty (entries))
        boards_contents_row_inherit (row, g_queue_pop_head (entries));
    }
}
