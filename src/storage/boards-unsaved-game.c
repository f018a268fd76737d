/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-unsaved-game.h"

#include "boards-reader.h"
#include "boards-text-file.h"
#include "boards-writer.h"

#define FILE_TAG "BoardsFile"
#define DIGEST_TAG "BoardsDigest"

char *
boards_unsaved_game_write (const GPtrArray *rounds, GFile *file, const GPtrArray *digests)
{
  g_autoptr (GPtrArray) tagged = boards_record_array_new ();
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  for (guint i = 0; i < rounds->len; i++)
    {
      BoardsRecord *round = boards_record_copy (rounds->pdata[i]);

      boards_record_set_tag (round, FILE_TAG, uri);
      boards_record_set_tag (round, DIGEST_TAG,
                             uri != NULL && digests != NULL && i < digests->len ? digests->pdata[i]
                                                                                : NULL);
      g_ptr_array_add (tagged, round);
    }
  return boards_write_records (tagged);
}

/* Takes the record. */
static void
add_round (BoardsUnsavedGame *self, BoardsRecord *round)
{
  const char *uri = boards_record_get_tag (round, FILE_TAG);
  const char *digest = boards_record_get_tag (round, DIGEST_TAG);

  if (self->file == NULL && uri != NULL)
    self->file = g_file_new_for_uri (uri);
  if (digest != NULL)
    g_ptr_array_add (self->digests, g_strdup (digest));

  boards_record_set_tag (round, FILE_TAG, NULL);
  boards_record_set_tag (round, DIGEST_TAG, NULL);
  g_ptr_array_add (self->rounds, round);
}

BoardsUnsavedGame *
boards_unsaved_game_read (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (BoardsDecodedText) text = NULL;
  BoardsUnsavedGame *self;
  BoardsReader reader;

  /* Reading a pipe could wait for ever. */
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    text = boards_text_file_read (file, "UTF-8", NULL, NULL);
  if (text == NULL || !boards_reader_init (&reader, text, NULL))
    return NULL;

  self = g_new0 (BoardsUnsavedGame, 1);
  self->name = g_path_get_basename (path);
  self->rounds = boards_record_array_new ();
  self->digests = g_ptr_array_new_with_free_func (g_free);
  for (;;)
    {
      g_autoptr (BoardsParsedGame) parsed = boards_reader_next (&reader);

      if (parsed == NULL && self->rounds->len > 0)
        return self;
      if (parsed == NULL || parsed->faulty || parsed->record == NULL)
        {
          boards_unsaved_game_free (self);
          return NULL;
        }
      add_round (self, g_steal_pointer (&parsed->record));
    }
}

void
boards_unsaved_game_free (BoardsUnsavedGame *self)
{
  g_free (self->name);
  g_ptr_array_unref (self->rounds);
  g_clear_object (&self->file);
  g_ptr_array_unref (self->digests);
  g_free (self);
}
