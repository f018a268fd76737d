/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-saved-match.h"

#include <glib/gi18n-lib.h>

#include "boards-reader.h"
#include "boards-text-file.h"
#include "boards-writer.h"

#define VERSION_TAG "BoardsFormat"
#define VERSION 1
#define ID_TAG "BoardsId"

/* Far more than any match has. It keeps a stray collection of games out of memory. */
#define MAX_ROUNDS 16

char *
boards_saved_match_format (const GPtrArray *rounds)
{
  g_autoptr (GPtrArray) copies = boards_record_array_new ();

  for (guint i = 0; i < rounds->len; i++)
    {
      g_ptr_array_add (copies, boards_record_copy (rounds->pdata[i]));
      boards_record_set_tag (copies->pdata[i], VERSION_TAG, G_STRINGIFY (VERSION));
    }

  return boards_write_records (copies);
}

/* A newer version may hold what looks like a fault, so this comes before any other check. */
static gboolean
is_newer (const GArray *tags)
{
  for (guint i = 0; i < tags->len; i++)
    {
      const BoardsTag *tag = &g_array_index (tags, BoardsTag, i);

      if (g_str_equal (tag->name, VERSION_TAG) && g_ascii_strtoull (tag->value, NULL, 10) > VERSION)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_flawless (const BoardsParsedGame *game, const GPtrArray *earlier)
{
  const BoardsRecord *first = earlier->len > 0 ? earlier->pdata[0] : game->record;

  return game->diagnostics == NULL && game->terminated && game->record->rules == first->rules;
}

static GPtrArray *
refuse (gboolean newer, GError **error)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                       newer ? _ ("This game was saved by a newer version of Boards.")
                             : _ ("This saved game is damaged."));
  return NULL;
}

GPtrArray *
boards_saved_match_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GPtrArray) rounds = boards_record_array_new ();
  g_autoptr (BoardsDecodedText) text = NULL;
  BoardsReader reader;

  /* Reading a pipe could wait for ever. */
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    text = boards_text_file_read (file, "UTF-8", NULL, NULL);
  if (text == NULL || !boards_reader_init (&reader, text, NULL))
    return refuse (FALSE, error);

  for (;;)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL)
        return g_steal_pointer (&rounds);
      if (is_newer (game->tags) || !is_flawless (game, rounds) || rounds->len == MAX_ROUNDS)
        return refuse (is_newer (game->tags), error);

      boards_record_set_tag (game->record, VERSION_TAG, NULL);
      g_ptr_array_add (rounds, g_steal_pointer (&game->record));
    }
}

const char *
boards_saved_match_get_id (const GPtrArray *rounds)
{
  return boards_record_get_tag (rounds->pdata[0], ID_TAG);
}

gboolean
boards_saved_match_is_same (const GPtrArray *a, const GPtrArray *b)
{
  const char *id = boards_saved_match_get_id (a);

  return id != NULL && g_strcmp0 (id, boards_saved_match_get_id (b)) == 0;
}

static gboolean
round_continues (const BoardsRecord *later, const BoardsRecord *earlier)
{
  const BoardsNode *new = later->root;

  for (const BoardsNode *old = earlier->root; old != NULL; old = old->next, new = new->next)
    if (new == NULL || !boards_move_equal (&old->move, &new->move) || old->alternative != NULL ||
        g_strcmp0 (old->preface, new->preface) != 0 ||
        g_strcmp0 (old->comment, new->comment) != 0 || g_strcmp0 (old->marks, new->marks) != 0)
      return FALSE;

  return earlier->result == BOARDS_RESULT_NONE || (earlier->result == later->result && new == NULL);
}

gboolean
boards_saved_match_continues (const GPtrArray *later, const GPtrArray *earlier)
{
  for (guint i = 0; i < earlier->len; i++)
    if (i == later->len || !round_continues (later->pdata[i], earlier->pdata[i]))
      return FALSE;

  return TRUE;
}
