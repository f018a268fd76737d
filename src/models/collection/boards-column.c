/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-column.h"

#include <glib/gi18n.h>

#include "boards-wording.h"

const BoardsColumnInfo *
boards_column_get_info (BoardsColumn column)
{
  static const BoardsColumnInfo infos[BOARDS_N_COLUMNS] = {
    [BOARDS_COLUMN_NUMBER] = { "number", BOARDS_SORT_NUMBER, .alignment = 1 },
    [BOARDS_COLUMN_WHITE] = { "player", BOARDS_SORT_WHITE, .expands = TRUE },
    [BOARDS_COLUMN_BLACK] = { "player", BOARDS_SORT_BLACK, .expands = TRUE },
    [BOARDS_COLUMN_RESULT] = { "result", BOARDS_SORT_RESULT },
    [BOARDS_COLUMN_DATE] = { "date", BOARDS_SORT_DATE },
    [BOARDS_COLUMN_EVENT] = { "event", BOARDS_SORT_EVENT, .expands = TRUE },
    [BOARDS_COLUMN_OPENING] = { "opening", BOARDS_SORT_OPENING, .alignment = 1 },
    [BOARDS_COLUMN_LENGTH] = { "length", BOARDS_SORT_LENGTH, .alignment = 1 },
  };

  g_return_val_if_fail (column < BOARDS_N_COLUMNS, infos);

  return &infos[column];
}

const char *
boards_column_get_title (BoardsColumn column, BoardsRules *rules)
{
  switch (column)
    {
    case BOARDS_COLUMN_NUMBER:
      /* Translators: the title of a narrow column: a game's number in its file. */
      return C_ ("column", "No.");
    case BOARDS_COLUMN_WHITE:
      return boards_name_side (rules, BOARDS_WHITE);
    case BOARDS_COLUMN_BLACK:
      return boards_name_side (rules, BOARDS_BLACK);
    case BOARDS_COLUMN_RESULT:
      return _ ("Result");
    case BOARDS_COLUMN_DATE:
      return _ ("Date");
    case BOARDS_COLUMN_EVENT:
      return _ ("Event");
    case BOARDS_COLUMN_OPENING:
      return _ ("Opening");
    case BOARDS_COLUMN_LENGTH:
      /* Translators: the title of a narrow column: how many moves a game has. */
      return C_ ("column", "Length");
    default:
      g_return_val_if_reached (NULL);
    }
}

static char *
format_count (guint count)
{
  return count > 0 ? g_strdup_printf ("%u", count) : NULL;
}

static char *
format_event (BoardsFileEntry *entry)
{
  const char *event = boards_file_entry_get_field (entry, BOARDS_FIELD_EVENT);
  const char *round = boards_file_entry_get_field (entry, BOARDS_FIELD_ROUND);

  return event != NULL && round != NULL ? g_strdup_printf ("%s (%s)", event, round)
                                        : g_strdup (event);
}

char *
boards_column_format (BoardsColumn column, BoardsFileEntry *entry)
{
  static const char *const scores[] = {
    [BOARDS_RESULT_WHITE_WINS] = "1–0",
    [BOARDS_RESULT_BLACK_WINS] = "0–1",
    [BOARDS_RESULT_DRAW] = "½–½",
    [BOARDS_RESULT_BOTH_LOSE] = "0–0",
  };

  switch (column)
    {
    case BOARDS_COLUMN_NUMBER:
      return format_count (boards_file_entry_get_number (entry));
    case BOARDS_COLUMN_WHITE:
      return g_strdup (boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE));
    case BOARDS_COLUMN_BLACK:
      return g_strdup (boards_file_entry_get_field (entry, BOARDS_FIELD_BLACK));
    case BOARDS_COLUMN_RESULT:
      return g_strdup (scores[boards_file_entry_get_result (entry)]);
    case BOARDS_COLUMN_DATE:
      return g_strdup (boards_file_entry_get_field (entry, BOARDS_FIELD_DATE));
    case BOARDS_COLUMN_EVENT:
      return format_event (entry);
    case BOARDS_COLUMN_OPENING:
      return format_count (boards_file_entry_get_opening (entry));
    case BOARDS_COLUMN_LENGTH:
      return format_count (boards_file_entry_get_length (entry));
    default:
      g_return_val_if_reached (NULL);
    }
}
