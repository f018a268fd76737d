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

BoardsSummary
boards_entry_text_summarize (BoardsFileEntry *entry)
{
  BoardsRules *rules = boards_file_entry_get_rules (entry);
  BoardsResult result = boards_file_entry_get_result (entry);
  g_autofree char *players = boards_entry_text_name_players (entry);
  GString *occasion = g_string_new (NULL);
  BoardsSummary summary = { NULL };

  if (players == NULL)
    players = g_strdup (rules != NULL ? _ (boards_rules_get_info (rules)->name) : "?");
  summary.title = g_strdup_printf ("%u. %s", boards_file_entry_get_number (entry), players);
  for (BoardsField field = BOARDS_FIELD_EVENT; field <= BOARDS_FIELD_DATE; field++)
    boards_text_append_item (occasion, " · ", boards_file_entry_get_field (entry, field));
  summary.detail = g_string_free (occasion, FALSE);

  if (boards_file_entry_has_diagnostics (entry))
    {
      g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (entry);

      summary.result = boards_entry_text_describe_main_diagnostic (parsed);
    }
  else
    {
      summary.art = boards_art_name_side (rules, result == BOARDS_RESULT_BLACK_WINS ? BOARDS_BLACK
                                                                                    : BOARDS_WHITE);
      summary.result = g_strdup (boards_name_result (rules, result));
    }
  return summary;
}
