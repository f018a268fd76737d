/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-entry-text.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-text.h"
#include "boards-wording.h"

static char *
describe_diagnostic (const GArray *diagnostics, guint index)
{
  const BoardsDiagnostic *diagnostic = &g_array_index (diagnostics, BoardsDiagnostic, index);

  /* Translators: a place in a file, and then a sentence that says what is wrong there. */
  return g_strdup_printf (_ ("Line %u, column %u: %s"), diagnostic->line, diagnostic->column,
                          diagnostic->message);
}

char *
boards_entry_text_name_players (BoardsFileEntry *entry)
{
  return boards_name_pairing (boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE),
                              boards_file_entry_get_field (entry, BOARDS_FIELD_BLACK));
}

char *
boards_entry_text_describe_main_diagnostic (const BoardsParsedGame *parsed)
{
  if (parsed->diagnostics == NULL)
    return NULL;

  for (guint i = 0; i < parsed->diagnostics->len; i++)
    if (g_array_index (parsed->diagnostics, BoardsDiagnostic, i).kind == BOARDS_DIAGNOSTIC_FAULT)
      return describe_diagnostic (parsed->diagnostics, i);
  return describe_diagnostic (parsed->diagnostics, 0);
}

char *
boards_entry_text_list_diagnostics (const BoardsParsedGame *parsed)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; parsed->diagnostics != NULL && i < parsed->diagnostics->len; i++)
    {
      g_autofree char *line = describe_diagnostic (parsed->diagnostics, i);

      boards_text_append_item (text, "\n\n", line);
    }
  return g_string_free (text, text->len == 0);
}

static char *
describe_occasion (BoardsFileEntry *entry)
{
  const char *round = boards_file_entry_get_field (entry, BOARDS_FIELD_ROUND);
  /* Translators: of a tournament. %s is usually a number. */
  g_autofree char *named_round =
      round != NULL ? g_strdup_printf (C_ ("tournament", "Round %s"), round) : NULL;
  GString *text = g_string_new (NULL);

  boards_text_append_item (text, " · ", boards_file_entry_get_field (entry, BOARDS_FIELD_EVENT));
  boards_text_append_item (text, " · ", named_round);
  boards_text_append_item (text, " · ", boards_file_entry_get_field (entry, BOARDS_FIELD_SITE));
  boards_text_append_item (text, " · ", boards_file_entry_get_field (entry, BOARDS_FIELD_DATE));
  return g_string_free (text, FALSE);
}

char *
boards_entry_text_describe_play (BoardsFileEntry *entry)
{
  BoardsRules *rules = boards_file_entry_get_rules (entry);
  guint opening = boards_file_entry_get_opening (entry);
  guint length = boards_file_entry_get_length (entry);
  g_autofree char *named_opening = opening > 0 ? g_strdup_printf (_ ("Opening %u"), opening) : NULL;
  g_autofree char *moves = g_strdup_printf (ngettext ("%u move", "%u moves", length), length);
  GString *text;

  if (rules == NULL)
    return NULL;

  text = g_string_new (boards_name_result (rules, boards_file_entry_get_result (entry)));
  boards_text_append_item (text, " · ", named_opening);
  boards_text_append_item (text, " · ", moves);
  return g_string_free (text, FALSE);
}

/* The winner's piece, or both players if neither won. */
static char *
name_result_art (BoardsRules *rules, BoardsResult result)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    if (result == boards_result_win_for (side))
      return boards_art_name_side (rules, side);

  return g_strdup ("faces/two-people");
}

BoardsSummary
boards_entry_text_summarize (BoardsFileEntry *entry)
{
  BoardsRules *rules = boards_file_entry_get_rules (entry);
  g_autofree char *players = boards_entry_text_name_players (entry);
  g_autofree char *play = boards_entry_text_describe_play (entry);
  BoardsSummary summary = { .detail = describe_occasion (entry) };

  if (players == NULL)
    players = g_strdup (rules != NULL ? _ (boards_rules_get_info (rules)->name) : "?");
  summary.title = g_strdup_printf ("%u. %s", boards_file_entry_get_number (entry), players);

  if (boards_file_entry_has_diagnostics (entry))
    {
      g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (entry);
      g_autofree char *diagnostic = boards_entry_text_describe_main_diagnostic (parsed);
      GString *result = g_string_new (NULL);

      boards_text_append_sentence (result, play);
      boards_text_append_sentence (result, diagnostic);
      summary.result = g_string_free (result, FALSE);
    }
  else
    {
      summary.art = name_result_art (rules, boards_file_entry_get_result (entry));
      summary.result = g_steal_pointer (&play);
    }
  return summary;
}
