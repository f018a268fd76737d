/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz-targets.h"

#include <string.h>

#include "boards-file-entry.h"
#include "boards-text.h"
#include "helpers.h"

static void
assert_printable (const char *text)
{
  g_autofree char *printable = boards_text_make_printable (text);

  g_assert_cmpstr (text, ==, printable);
}

/* Whatever was read is written as clean text, which reads back as the same record. */
static void
check_record (const BoardsParsedGame *game)
{
  const BoardsRecord *record = game->record;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *name = boards_suggest_file_name (record);
  g_autoptr (BoardsRecord) again = NULL;
  BoardsPosition end = record->start;

  for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
    boards_rules_apply (record->rules, &end, &node->move);
  g_assert_true (boards_position_same (&end, &game->end));
  g_assert_cmpuint (boards_node_get_depth (boards_record_get_end (record)), ==, game->n_plies);

  assert_printable (name);
  g_assert_true (name[0] != '.' && strchr (name, '/') == NULL && strlen (name) < 256);

  boards_write_record (text, record);
  again = read_record (text->str);
  assert_same_record (again, record);
  assert_printable (g_strdelimit (text->str, "\n\t", ' '));
}

static void
check_entry (const BoardsReader *before, const BoardsParsedGame *game)
{
  g_autoptr (BoardsFileEntry) entry = boards_file_entry_new (before, game, 1);
  g_autoptr (BoardsParsedGame) again = boards_file_entry_read (entry);
  g_autofree char *diagnostics = list_diagnostics (game);
  g_autofree char *diagnostics_again = list_diagnostics (again);

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    if (boards_file_entry_get_field (entry, field) != NULL)
      assert_printable (boards_file_entry_get_field (entry, field));
  g_assert_cmpstr (diagnostics_again, ==, diagnostics);
  assert_printable (g_strdelimit (diagnostics, "\n", ' '));
}

void
fuzz_pdn (const char *bytes, gsize length)
{
  g_autoptr (BoardsDecodedText) input = boards_decoded_text_new (bytes, length, NULL, NULL);
  BoardsReader reader;

  if (input == NULL)
    return;

  g_assert_true (g_utf8_validate_len (input->text, input->length, NULL));
  if (!boards_reader_init (&reader, input, NULL))
    return;

  for (;;)
    {
      BoardsReader before = reader;
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL)
        break;

      g_assert_true (reader.place.at > before.place.at);
      g_assert_true (game->record != NULL || game->faulty);
      check_entry (&before, game);
      if (game->record != NULL)
        check_record (game);
    }
}

/* The reader is the same. The tag keeps the fuzzer among the moves of the game that uses PGN. */
void
fuzz_pgn (const char *bytes, gsize length)
{
  g_autoptr (GString) text = g_string_new ("[Variant \"Queen vs Knight\"]\n");

  g_string_append_len (text, bytes, (gssize) length);
  fuzz_pdn (text->str, text->len);
}

static void
check_position (BoardsRules *rules, const BoardsPosition *position)
{
  g_autofree char *text = boards_rules_format_position (rules, position);
  BoardsPosition again;

  g_assert_true (boards_rules_parse_position (rules, text, &again, NULL));
  g_assert_true (boards_position_same (&again, position));
}

void
fuzz_fen (const char *bytes, gsize length)
{
  g_autofree char *text = g_strndup (length > 0 ? bytes : "", length);

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      g_autoptr (GError) error = NULL;
      BoardsPosition position;
      BoardsMoveList moves;

      if (!boards_rules_parse_position (rules, text, &position, &error))
        {
          assert_printable (error->message);
          continue;
        }

      check_position (rules, &position);
      boards_rules_get_outcome (rules, &position, 1);
      boards_rules_list_moves (rules, &position, &moves);
      for (guint m = 0; m < moves.length; m++)
        {
          BoardsPosition next = position;

          boards_rules_apply (rules, &next, &moves.moves[m]);
          check_position (rules, &next);
        }
    }
}
