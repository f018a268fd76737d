/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-paper-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-glyphs.h"
#include "boards-opening.h"
#include "boards-tags.h"
#include "boards-text.h"
#include "boards-wording.h"

#define NO_BREAK "\u00a0"
#define MAX_TAG_CHARS 160

/* With word joiners, so that no line breaks at the dash */
#define SCORE(white, black) white "\u2060–\u2060" black

char *
boards_paper_text_format_move (BoardsRules *rules,
                               const BoardsPosition *before,
                               const BoardsNode *node,
                               gboolean numbered)
{
  g_autofree char *move =
      boards_rules_format_move (rules, before, &node->move, BOARDS_NOTATION_DISPLAY);
  g_autofree char *marks = boards_glyphs_format (node->marks);
  GString *text = g_string_new (NULL);
  BoardsPosition start;

  boards_rules_get_start (rules, &start);
  if (before->turn == start.turn)
    g_string_printf (text, "%u." NO_BREAK, before->move_number);
  else if (numbered)
    g_string_printf (text, "%u…" NO_BREAK, before->move_number);

  g_string_append (text, move);
  g_string_append (text, marks);
  return g_string_free (text, FALSE);
}

char *
boards_paper_text_format_result (const BoardsRecord *record)
{
  static const char *const scores[] = {
    [BOARDS_RESULT_WHITE_WINS] = SCORE ("1", "0"),
    [BOARDS_RESULT_BLACK_WINS] = SCORE ("0", "1"),
    [BOARDS_RESULT_DRAW] = SCORE ("½", "½"),
    [BOARDS_RESULT_BOTH_LOSE] = SCORE ("0", "0"),
  };
  const char *name = boards_name_result (record->rules, record->result);

  return name != NULL ? g_strdup_printf ("%s (%s)", name, scores[record->result]) : NULL;
}

char *
boards_paper_text_name_players (const BoardsRecord *record)
{
  g_autofree char *white = boards_name_recorded_player (record, BOARDS_WHITE);
  g_autofree char *black = boards_name_recorded_player (record, BOARDS_BLACK);

  return boards_name_pairing (white, black);
}

/* NULL if it is missing, or says that it is unknown. */
static char *
dup_tag (const BoardsRecord *record, const char *name)
{
  const char *value = boards_record_get_tag (record, name);

  if (value == NULL || value[strspn (value, "?- ")] == '\0')
    return NULL;

  return g_utf8_substring (value, 0, MIN (g_utf8_strlen (value, -1), MAX_TAG_CHARS));
}

char *
boards_paper_text_describe_occasion (const BoardsRecord *record)
{
  const char *game = boards_rules_get_info (record->rules)->name;
  g_autofree char *event = boards_tags_dup_field (record->tags, BOARDS_FIELD_EVENT);
  g_autofree char *site = boards_tags_dup_field (record->tags, BOARDS_FIELD_SITE);
  g_autofree char *date = boards_tags_dup_field (record->tags, BOARDS_FIELD_DATE);
  g_autofree char *round = dup_tag (record, "Round");
  /* The event of our own games is the game's name in English. */
  GString *text = g_string_new (g_strcmp0 (event, game) == 0 ? _ (game) : event);

  if (event != NULL && round != NULL)
    g_string_append_printf (text, " (%s)", round);
  boards_text_append_item (text, " · ", site);
  boards_text_append_item (text, " · ", date);
  return g_string_free (text, text->len == 0);
}

char *
boards_paper_text_describe_details (const BoardsRecord *record)
{
  g_autofree char *name = dup_tag (record, "Annotator");
  guint opening = boards_opening_identify (record);
  GString *text = g_string_new (NULL);

  if (opening > 0)
    /* Translators: %u is the number of an opening in a federation's list. */
    g_string_printf (text, _ ("Opening %u"), opening);
  if (opening > 0 && name != NULL)
    g_string_append (text, " · ");
  if (name != NULL)
    /* Translators: %s is the name of whoever wrote a game's comments. */
    g_string_append_printf (text, _ ("Comments: %s"), name);
  return g_string_free (text, text->len == 0);
}
