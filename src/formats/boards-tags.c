/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tags.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-limits.h"
#include "boards-registry.h"
#include "boards-text.h"

#define MAX_FIELD_BYTES 160

/* The standard's name first, then those in the files of Italian clubs. */
static const char *const field_names[BOARDS_N_FIELDS][5] = {
  [BOARDS_FIELD_WHITE] = { "White", "Bianco" },
  [BOARDS_FIELD_BLACK] = { "Black", "Nero" },
  [BOARDS_FIELD_EVENT] = { "Event", "Evento", "Torneo", "Dati" },
  [BOARDS_FIELD_SITE] = { "Site", "Luogo" },
  [BOARDS_FIELD_DATE] = { "Date", "Data", "Anno" },
  [BOARDS_FIELD_ROUND] = { "Round", "Turno" },
};

const char *const boards_tags_roster[BOARDS_N_ROSTER_TAGS][2] = {
  { "Event", "?" }, { "Site", "?" },  { "Date", "????.??.??" },
  { "Round", "?" }, { "White", "?" }, { "Black", "?" },
};

static char *
make_label (const char *value)
{
  const char *start = value + strspn (value, " \t");
  const char *end = start;
  g_autofree char *shortened = NULL;
  g_autofree char *label = NULL;

  while (*end != '\0' && end - start < MAX_FIELD_BYTES)
    end = g_utf8_next_char (end);

  shortened = g_strchomp (g_strndup (start, end - start));
  if (*end == '\0')
    return boards_text_make_printable (shortened);

  label = boards_text_make_printable (shortened);
  return g_strconcat (label, "…", NULL);
}

const BoardsTag *
boards_tags_find_field (const GArray *tags, BoardsField field)
{
  for (const char *const *name = field_names[field]; *name != NULL; name++)
    for (guint i = 0; i < tags->len; i++)
      {
        const BoardsTag *tag = &g_array_index (tags, BoardsTag, i);

        /* "?", "-" and "????.??.??" say that it is unknown. */
        if (g_ascii_strcasecmp (tag->name, *name) == 0 &&
            tag->value[strspn (tag->value, "?.- \t")] != '\0')
          return tag;
      }

  return NULL;
}

char *
boards_tags_dup_field (const GArray *tags, BoardsField field)
{
  const BoardsTag *tag = boards_tags_find_field (tags, field);
  char *label = tag != NULL ? make_label (tag->value) : NULL;

  while (label != NULL && field == BOARDS_FIELD_DATE &&
         (g_str_has_suffix (label, ".??") || g_str_has_suffix (label, "-??")))
    label[strlen (label) - 3] = '\0';

  return label;
}

const char *
boards_tags_get_game_tag (BoardsFormat format)
{
  return format == BOARDS_FORMAT_PDN ? "GameType" : "Variant";
}

gboolean
boards_tags_is_reserved (const char *name, BoardsFormat format)
{
  return g_str_equal (name, BOARDS_TAG_FEN) || g_str_equal (name, BOARDS_TAG_RESULT) ||
         g_str_equal (name, BOARDS_TAG_SET_UP) ||
         g_str_equal (name, boards_tags_get_game_tag (format));
}

gboolean
boards_tags_is_placeholder (const BoardsTag *tag)
{
  for (guint i = 0; i < BOARDS_N_ROSTER_TAGS; i++)
    if (g_str_equal (tag->name, boards_tags_roster[i][0]))
      return g_str_equal (tag->value, boards_tags_roster[i][1]);

  return FALSE;
}

char *
boards_tags_make_name (const char *name, gsize length)
{
  static const char *const known_names[] = {
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Bianco",
    BOARDS_TAG_FEN,
    BOARDS_TAG_RESULT,
    "GameType",
    "Variant",
    BOARDS_TAG_ITALIAN_RESULT,
    "Nero",
    BOARDS_TAG_SET_UP,
  };
  g_autofree char *given = g_strndup (name, length);
  g_autofree char *plain =
      g_str_is_ascii (given) ? g_steal_pointer (&given) : g_str_to_ascii (given, "C");

  for (char *p = plain; *p != '\0'; p++)
    if (!g_ascii_isalnum (*p))
      *p = '_';

  if (!g_ascii_isalpha (plain[0]))
    return g_strdup_printf ("X%.*s", BOARDS_MAX_TAG_NAME - 1, plain);

  plain[strnlen (plain, BOARDS_MAX_TAG_NAME)] = '\0';
  plain[0] = g_ascii_toupper (plain[0]);
  for (guint i = 0; i < G_N_ELEMENTS (known_names); i++)
    if (plain[0] == known_names[i][0] && g_ascii_strcasecmp (plain, known_names[i]) == 0)
      return g_strdup (known_names[i]);

  return g_steal_pointer (&plain);
}

/* Compares the letters and digits before any comma, whatever their case. */
static gboolean
same_name (const char *a, const char *b)
{
  for (;; a++, b++)
    {
      gboolean a_ended;
      gboolean b_ended;

      a += strspn (a, " .-_");
      b += strspn (b, " .-_");
      a_ended = *a == '\0' || *a == ',';
      b_ended = *b == '\0' || *b == ',';
      if (a_ended || b_ended || g_ascii_tolower (*a) != g_ascii_tolower (*b))
        return a_ended && b_ended;
    }
}

gboolean
boards_tags_leaves_game_open (const char *variant)
{
  return same_name (variant, "From Position") || same_name (variant, "Standard") ||
         same_name (variant, "Normal") || same_name (variant, "Chess");
}

BoardsRules *
boards_tags_find_game (BoardsFormat format, const char *value)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      const BoardsGameInfo *info = boards_rules_get_info (rules);

      if ((info->format == format && same_name (value, info->format_id)) ||
          same_name (value, info->id) || same_name (value, info->name))
        return rules;
    }

  return NULL;
}

const char *
boards_tags_name_game_type (const char *value)
{
  static const char *const names[] = {
    [0] = N_ ("Chess"),
    [1] = N_ ("Chinese chess"),
    [20] = N_ ("International draughts"),
    [21] = N_ ("English draughts (checkers)"),
    [23] = N_ ("Pool checkers"),
    [24] = N_ ("Spanish draughts"),
    [25] = N_ ("Russian draughts"),
    [26] = N_ ("Brazilian draughts"),
    [27] = N_ ("Canadian draughts"),
    [28] = N_ ("Portuguese draughts"),
    [29] = N_ ("Czech draughts"),
    [30] = N_ ("Turkish draughts"),
    [31] = N_ ("Thai draughts"),
    [40] = N_ ("Frisian draughts"),
    [41] = N_ ("Spantsiretti draughts"),
    [50] = N_ ("Othello"),
  };
  char *end;
  guint64 type = g_ascii_strtoull (value, &end, 10);

  return end > value && !g_ascii_isalpha (*end) && type < G_N_ELEMENTS (names) &&
                 names[type] != NULL
             ? _ (names[type])
             : NULL;
}
