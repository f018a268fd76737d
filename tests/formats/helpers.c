/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#include <string.h>

#include "boards-tags.h"

BoardsRules *
get_italian (void)
{
  return boards_registry_find_game ("italian", NULL);
}

BoardsRules *
get_queen_knight (void)
{
  return boards_registry_find_game ("queen-knight", NULL);
}

GPtrArray *
read_games (const char *bytes, gssize length)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_parsed_game_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsDecodedText) input =
      boards_decoded_text_new (bytes, length < 0 ? strlen (bytes) : (gsize) length, NULL, &error);
  BoardsReader reader;

  g_assert_no_error (error);
  boards_reader_init (&reader, input, &error);
  g_assert_no_error (error);

  for (BoardsParsedGame *game; (game = boards_reader_next (&reader)) != NULL;)
    g_ptr_array_add (games, game);

  return games;
}

BoardsParsedGame *
read_game (const char *text)
{
  g_autoptr (GPtrArray) games = read_games (text, -1);

  g_assert_cmpuint (games->len, ==, 1);
  return g_ptr_array_steal_index (games, 0);
}

BoardsRecord *
read_record (const char *text)
{
  g_autoptr (BoardsParsedGame) game = read_game (text);
  g_autofree char *diagnostics = list_diagnostics (game);

  g_assert_cmpstr (diagnostics, ==, "");
  return g_steal_pointer (&game->record);
}

char *
convert (const char *bytes, gssize length)
{
  g_autoptr (GPtrArray) games = read_games (bytes, length);
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++)
    {
      const BoardsParsedGame *game = games->pdata[i];

      g_assert_nonnull (game->record);
      g_ptr_array_add (records, game->record);
    }

  return boards_write_records (records);
}

char *
write_moves (const BoardsRecord *record)
{
  g_autoptr (GString) text = g_string_new (NULL);

  boards_write_record (text, record);
  return g_strchomp (g_strdup (strstr (text->str, "\n\n") + 2));
}

char *
list_diagnostics (const BoardsParsedGame *game)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; game->diagnostics != NULL && i < game->diagnostics->len; i++)
    {
      const BoardsDiagnostic *diagnostic = &g_array_index (game->diagnostics, BoardsDiagnostic, i);

      g_string_append_printf (list, "%s%s %u:%u %s", i > 0 ? "\n" : "",
                              diagnostic->kind == BOARDS_DIAGNOSTIC_FAULT ? "fault" : "warning",
                              diagnostic->line, diagnostic->column, diagnostic->message);
    }

  return g_string_free (list, FALSE);
}

static void
assert_same_tree (const BoardsNode *actual, const BoardsNode *expected)
{
  g_autoptr (GPtrArray) pairs = g_ptr_array_new ();

  g_ptr_array_add (pairs, (gpointer) actual);
  g_ptr_array_add (pairs, (gpointer) expected);

  for (guint i = 0; i < pairs->len; i += 2)
    {
      actual = pairs->pdata[i];
      expected = pairs->pdata[i + 1];

      g_assert_true ((actual == NULL) == (expected == NULL));
      if (actual == NULL || expected == NULL)
        continue;

      g_assert_true (boards_move_equal (&actual->move, &expected->move));
      g_assert_cmpstr (actual->preface, ==, expected->preface);
      g_assert_cmpstr (actual->comment, ==, expected->comment);
      g_assert_cmpstr (actual->marks, ==, expected->marks);

      g_ptr_array_add (pairs, actual->next);
      g_ptr_array_add (pairs, expected->next);
      g_ptr_array_add (pairs, actual->alternative);
      g_ptr_array_add (pairs, expected->alternative);
    }
}

/* A line for each tag. PGN has its own order for the tags that it begins with. */
static char *
list_tags (const BoardsRecord *record)
{
  gboolean is_pgn = boards_rules_get_info (record->rules)->format == BOARDS_FORMAT_PGN;
  GString *list = g_string_new (NULL);

  for (guint rank = 0; rank <= BOARDS_N_ROSTER_TAGS; rank++)
    for (guint i = 0; i < record->tags->len; i++)
      {
        const BoardsTag *tag = &g_array_index (record->tags, BoardsTag, i);
        guint own_rank = 0;

        while (is_pgn && own_rank < BOARDS_N_ROSTER_TAGS &&
               !g_str_equal (tag->name, boards_tags_roster[own_rank][0]))
          own_rank++;
        if (own_rank == rank)
          g_string_append_printf (list, "%s=%s\n", tag->name, tag->value);
      }

  return g_string_free (list, FALSE);
}

void
assert_same_record (const BoardsRecord *actual, const BoardsRecord *expected)
{
  g_autofree char *tags = list_tags (actual);
  g_autofree char *expected_tags = list_tags (expected);

  g_assert_true (actual->rules == expected->rules);
  g_assert_true (boards_position_same (&actual->start, &expected->start));
  g_assert_cmpuint (actual->start.move_number, ==, expected->start.move_number);
  g_assert_cmpint (actual->result, ==, expected->result);
  g_assert_cmpuint (actual->tags->len, ==, expected->tags->len);
  g_assert_cmpstr (tags, ==, expected_tags);
  assert_same_tree (actual->root, expected->root);
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text);
}

GString *
encode (const char *text, const char *encoding)
{
  gsize length;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);

  g_assert_nonnull (bytes);
  return g_string_new_len (bytes, (gssize) length);
}

char *
repeat (const char *text, guint times)
{
  GString *repeated = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (repeated, text);

  return g_string_free (repeated, FALSE);
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

GAsyncResult *
wait_for (GAsyncResult **kept)
{
  while (*kept == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *kept;
}
