/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-filter.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-file-entry-private.h"
#include "boards-fold.h"
#include "boards-registry.h"

#define N_RESULTS (BOARDS_RESULT_BOTH_LOSE + 1)

typedef struct
{
  char *text;
  guint64 number; /* 0 unless it is one */
} Word;

/* What is shown for the games of one kind, folded. */
typedef struct
{
  BoardsRules *rules;
  char *name;
  char *results[N_RESULTS];
} Names;

struct _BoardsFilter
{
  GArray *words;
  GArray *names;
  char *player;
  BoardsQuerySide side;
  guint results;
  guint opening;
  BoardsRules *rules; /* NULL if any position will do */
  BoardsPositionKey position;
  GHashTable *accepted; /* Of BoardsFileEntry, or NULL if repeats are wanted */
};

/* Repeats */

/* The same for "ROSSI Mario" and "Mario Rossi". */
static guint
hash_player (BoardsFileEntry *entry, BoardsField field)
{
  guint sum = 0;
  guint word = 0;

  for (const char *p = boards_file_entry_get_folded_field (entry, field);; p++)
    {
      if (g_ascii_isalnum (*p) || (guchar) *p >= 0x80)
        {
          word = (word + (guchar) *p) * 2654435761U;
          word ^= word >> 15;
          continue;
        }

      sum += word;
      word = 0;
      if (*p == '\0')
        return sum;
    }
}

static guint
hash_game (gconstpointer data)
{
  BoardsFileEntry *entry = (BoardsFileEntry *) data;
  const BoardsMainLine *line = boards_file_entry_get_main_line (entry);
  guint hash = boards_main_line_hash (line);

  hash = hash * 31 + hash_player (entry, BOARDS_FIELD_WHITE);
  hash = hash * 31 + hash_player (entry, BOARDS_FIELD_BLACK);

  /* Without moves, only the occasion tells two games of the same players apart. */
  if (boards_main_line_get_n_plies (line) == 0)
    for (BoardsField field = BOARDS_FIELD_EVENT; field < BOARDS_N_FIELDS; field++)
      hash = hash * 31 + g_str_hash (boards_file_entry_get_folded_field (entry, field));

  return hash;
}

/* Of games with the same moves, the hash is enough to tell the names apart. */
static gboolean
is_same_game (gconstpointer a, gconstpointer b)
{
  return hash_game (a) == hash_game (b) &&
         boards_main_line_equal (boards_file_entry_get_main_line ((BoardsFileEntry *) a),
                                 boards_file_entry_get_main_line ((BoardsFileEntry *) b));
}

/* Words */

static void
clear_word (gpointer word)
{
  g_free (((Word *) word)->text);
}

static GArray *
split_words (const char *text)
{
  g_autofree char *folded = boards_fold (text);
  g_auto (GStrv) parts = g_strsplit (folded, " ", -1);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (Word));

  g_array_set_clear_func (words, clear_word);
  for (guint i = 0; parts[i] != NULL; i++)
    {
      Word word = { NULL };

      /* A list shows these between fields. */
      if (g_str_equal (parts[i], "-") || g_str_equal (parts[i], "·"))
        continue;

      word.text = g_strdup (parts[i]);
      g_ascii_string_to_unsigned (word.text, 10, 1, G_MAXUINT, &word.number, NULL);
      g_array_append_val (words, word);
    }

  return words;
}

static void
clear_names (gpointer data)
{
  Names *names = data;

  g_free (names->name);
  for (guint i = 0; i < N_RESULTS; i++)
    g_free (names->results[i]);
}

static GArray *
list_names (const BoardsQuery *query)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Names));

  g_array_set_clear_func (list, clear_names);
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      Names names = { rules, boards_fold (_ (boards_rules_get_info (rules)->name)) };

      for (guint result = 0; result < N_RESULTS; result++)
        names.results[result] =
            boards_fold (query->name_result != NULL ? query->name_result (rules, result) : NULL);
      g_array_append_val (list, names);
    }

  return list;
}

/* "1°" is not in "21°". */
static gboolean
contains_word (const char *text, const char *word)
{
  for (const char *p = text; (p = strstr (p, word)) != NULL; p++)
    if (p == text || !g_ascii_isdigit (*word) || !g_ascii_isdigit (p[-1]))
      return TRUE;

  return FALSE;
}

static gboolean
has_name (const Names *names, BoardsFileEntry *entry, const char *word)
{
  /* The name of the game stands in for unknown players. */
  return contains_word (names->results[boards_file_entry_get_result (entry)], word) ||
         (boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE) == NULL &&
          boards_file_entry_get_field (entry, BOARDS_FIELD_BLACK) == NULL &&
          contains_word (names->name, word));
}

static gboolean
has_word (const BoardsFilter *self, BoardsFileEntry *entry, guint number, const Word *word)
{
  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    if (contains_word (boards_file_entry_get_folded_field (entry, field), word->text))
      return TRUE;

  for (guint i = 0; i < self->names->len; i++)
    {
      const Names *names = &g_array_index (self->names, Names, i);

      if (names->rules == boards_file_entry_get_rules (entry) &&
          has_name (names, entry, word->text))
        return TRUE;
    }

  if (word->number == 0)
    return g_str_equal (word->text, boards_result_to_string (boards_file_entry_get_result (entry)));

  return word->number == number || word->number == boards_file_entry_get_opening (entry) ||
         word->number == boards_file_entry_get_length (entry);
}

/* The filter */

BoardsFilter *
boards_filter_new (const BoardsQuery *query)
{
  BoardsFilter *self = g_new0 (BoardsFilter, 1);

  self->words = split_words (query->words);
  self->names = list_names (query);
  self->player = boards_fold (query->player);
  self->side = query->side;
  self->results = query->results;
  self->opening = query->opening;

  if (query->position != NULL)
    {
      self->rules = query->rules;
      self->position = boards_position_key (query->position);
    }
  if (query->unique)
    self->accepted = g_hash_table_new_full (hash_game, is_same_game, g_object_unref, NULL);

  return self;
}

void
boards_filter_free (BoardsFilter *self)
{
  g_array_unref (self->words);
  g_array_unref (self->names);
  g_free (self->player);
  g_clear_pointer (&self->accepted, g_hash_table_unref);
  g_free (self);
}

static gboolean
has_player (const BoardsFilter *self, BoardsFileEntry *entry)
{
  const char *white = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_WHITE);
  const char *black = boards_file_entry_get_folded_field (entry, BOARDS_FIELD_BLACK);

  return (self->side != BOARDS_QUERY_AS_BLACK && strstr (white, self->player) != NULL) ||
         (self->side != BOARDS_QUERY_AS_WHITE && strstr (black, self->player) != NULL);
}

static gboolean
has_position (const BoardsFilter *self, BoardsFileEntry *entry)
{
  guint ply = 0;

  return boards_file_entry_get_rules (entry) == self->rules &&
         boards_main_line_find (boards_file_entry_get_main_line (entry), self->position, &ply);
}

gboolean
boards_filter_accept (BoardsFilter *self, BoardsFileEntry *entry, guint number)
{
  guint result = BOARDS_QUERY_RESULT (boards_file_entry_get_result (entry));

  if ((self->results != 0 && (self->results & result) == 0) ||
      (self->opening != 0 && self->opening != boards_file_entry_get_opening (entry)) ||
      (*self->player != '\0' && !has_player (self, entry)) ||
      (self->rules != NULL && !has_position (self, entry)))
    return FALSE;

  for (guint i = 0; i < self->words->len; i++)
    if (!has_word (self, entry, number, &g_array_index (self->words, Word, i)))
      return FALSE;

  /* Of a faulty game too little is known to call it a repeat. */
  return self->accepted == NULL || boards_file_entry_is_faulty (entry) ||
         g_hash_table_add (self->accepted, g_object_ref (entry));
}
