/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-details.h"

#include <glib/gi18n.h>

#include "boards-opening.h"
#include "boards-setup-text.h"
#include "boards-setup.h"
#include "boards-tags.h"
#include "boards-text.h"
#include "boards-wording.h"

/* A tag may be very long, and a label is slow to lay that out. */
#define MAX_TAG_CHARS 1000

char *
boards_game_details_name_players (const BoardsRecord *record)
{
  g_autofree char *white = boards_name_recorded_player (record, BOARDS_WHITE);
  g_autofree char *black = boards_name_recorded_player (record, BOARDS_BLACK);
  char *pairing = boards_name_pairing (white, black);

  return pairing != NULL ? pairing : g_strdup (_ ("About This Game"));
}

char *
boards_game_details_describe_occasion (const BoardsRecord *record)
{
  GString *text = g_string_new (NULL);
  g_autofree char *opening = boards_name_opening (boards_opening_identify (record));

  boards_text_append_item (text, " · ", boards_name_result (record->rules, record->result));

  for (BoardsField field = BOARDS_FIELD_EVENT; field <= BOARDS_FIELD_DATE; field++)
    {
      g_autofree char *value = boards_tags_dup_field (record->tags, field);

      /* The event of our own games is the game's name, which the title has. */
      if (g_strcmp0 (value, boards_rules_get_info (record->rules)->name) != 0)
        boards_text_append_item (text, " · ", value);
    }
  boards_text_append_item (text, " · ", opening);

  return g_string_free (text, FALSE);
}

char *
boards_game_details_list_tags (const BoardsRecord *record)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < record->tags->len; i++)
    {
      const BoardsTag *tag = &g_array_index (record->tags, BoardsTag, i);
      g_autofree char *line = g_strjoin (": ", tag->name, tag->value, NULL);
      g_autofree char *start =
          g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_TAG_CHARS));
      g_autofree char *printable = boards_text_make_printable (start);

      boards_text_append_item (text, "\n", printable);
    }

  return g_string_free (text, FALSE);
}
