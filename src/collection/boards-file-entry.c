/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-file-entry-private.h"

#include <string.h>

#include "boards-fold.h"
#include "boards-opening.h"

/* Each field as it is shown, then each one folded */
#define N_TEXTS ((gsize) 2 * BOARDS_N_FIELDS)

/* A file may have a million of these, so they are kept small. */
struct _BoardsFileEntry
{
  GObject parent_instance;

  BoardsRules *rules; /* The registry's */
  BoardsMainLine *main_line;
  char *texts;                  /* One after another, each with its NUL */
  guint16 offsets[N_TEXTS + 1]; /* Of each text, and of the end */
  guint16 opening;
  guint8 result;
  guint8 has_diagnostics;
  guint8 faulty;
  guint length;

  guint number;
  guint notified_number;
  BoardsDecodedText *input; /* NULL once there is a successor */
  BoardsPlace place;
  BoardsFileEntry *successor;
};

enum
{
  PROP_NUMBER = 1,
};

static GParamSpec *number_property;

G_DEFINE_FINAL_TYPE (BoardsFileEntry, boards_file_entry, G_TYPE_OBJECT)

static void
boards_file_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NUMBER)
    g_value_set_uint (value, boards_file_entry_get_number (BOARDS_FILE_ENTRY (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_file_entry_finalize (GObject *object)
{
  BoardsFileEntry *self = BOARDS_FILE_ENTRY (object);

  g_clear_pointer (&self->input, boards_decoded_text_unref);
  g_clear_object (&self->successor);
  g_free (self->main_line);
  g_free (self->texts);

  G_OBJECT_CLASS (boards_file_entry_parent_class)->finalize (object);
}

static void
boards_file_entry_class_init (BoardsFileEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_file_entry_get_property;
  object_class->finalize = boards_file_entry_finalize;

  number_property =
      g_param_spec_uint ("number", NULL, NULL, 0, G_MAXUINT, 0,
                         G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_NUMBER, number_property);
}

static void
boards_file_entry_init (BoardsFileEntry *self)
{
}

/* A field is short enough for a label, so the offsets fit. */
static void
pack_fields (BoardsFileEntry *self, const GArray *tags)
{
  g_autoptr (GString) texts = g_string_new (NULL);
  char *values[BOARDS_N_FIELDS];

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    {
      values[field] = boards_tags_dup_field (tags, field);
      g_string_append (texts, values[field] != NULL ? values[field] : "");
      self->offsets[field + 1] = g_string_append_c (texts, '\0')->len;
    }

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    {
      boards_fold_append (texts, values[field]);
      self->offsets[BOARDS_N_FIELDS + field + 1] = g_string_append_c (texts, '\0')->len;
      g_free (values[field]);
    }

  self->texts = g_memdup2 (texts->str, texts->len);
}

/* A game that begins with the second side's move has that one as a move of its own. */
static guint
count_moves (const BoardsParsedGame *game)
{
  BoardsPosition usual;

  boards_rules_get_start (game->record->rules, &usual);
  return game->n_plies > 0 ? (game->n_plies + (game->record->start.turn != usual.turn) + 1) / 2 : 0;
}

BoardsFileEntry *
boards_file_entry_new (const BoardsReader *reader, const BoardsParsedGame *game, guint number)
{
  BoardsFileEntry *self = g_object_new (BOARDS_TYPE_FILE_ENTRY, NULL);

  self->input = boards_decoded_text_ref (reader->input);
  self->place = reader->place;
  self->number = self->notified_number = number;
  self->main_line = boards_main_line_new (game->record);
  self->has_diagnostics = game->diagnostics != NULL;
  self->faulty = game->faulty;
  pack_fields (self, game->tags);

  if (game->record != NULL)
    {
      self->rules = game->record->rules;
      self->result = game->record->result;
      self->opening = boards_opening_identify (game->record);
      self->length = count_moves (game);
    }

  return self;
}

guint
boards_file_entry_get_number (BoardsFileEntry *self)
{
  return boards_file_entry_get_latest (self)->number;
}

BoardsRules *
boards_file_entry_get_rules (BoardsFileEntry *self)
{
  return self->rules;
}

const char *
boards_file_entry_get_field (BoardsFileEntry *self, BoardsField field)
{
  const char *value;

  g_return_val_if_fail (field < BOARDS_N_FIELDS, NULL);

  value = self->texts + self->offsets[field];
  return *value != '\0' ? value : NULL;
}

const char *
boards_file_entry_get_folded_field (BoardsFileEntry *self, BoardsField field)
{
  return self->texts + self->offsets[BOARDS_N_FIELDS + field];
}

BoardsResult
boards_file_entry_get_result (BoardsFileEntry *self)
{
  return self->result;
}

guint
boards_file_entry_get_length (BoardsFileEntry *self)
{
  return self->length;
}

guint
boards_file_entry_get_opening (BoardsFileEntry *self)
{
  return self->opening;
}

const BoardsMainLine *
boards_file_entry_get_main_line (BoardsFileEntry *self)
{
  return self->main_line;
}

gboolean
boards_file_entry_has_diagnostics (BoardsFileEntry *self)
{
  return self->has_diagnostics;
}

gboolean
boards_file_entry_is_faulty (BoardsFileEntry *self)
{
  return self->faulty;
}

gboolean
boards_file_entry_equal (BoardsFileEntry *a, BoardsFileEntry *b)
{
  return a->rules == b->rules && a->result == b->result && a->faulty == b->faulty &&
         a->has_diagnostics == b->has_diagnostics && a->offsets[N_TEXTS] == b->offsets[N_TEXTS] &&
         memcmp (a->texts, b->texts, a->offsets[N_TEXTS]) == 0 &&
         boards_main_line_equal (a->main_line, b->main_line);
}

BoardsParsedGame *
boards_file_entry_read (BoardsFileEntry *self)
{
  BoardsReader reader = boards_file_entry_get_reader (self);

  reader.translate = TRUE;
  return boards_reader_next (&reader);
}

BoardsFileEntry *
boards_file_entry_get_latest (BoardsFileEntry *self)
{
  while (self->successor != NULL)
    self = self->successor;

  return self;
}

void
boards_file_entry_set_successor (BoardsFileEntry *self, BoardsFileEntry *successor)
{
  g_set_object (&self->successor, successor);
  g_clear_pointer (&self->input, boards_decoded_text_unref);
}

BoardsReader
boards_file_entry_get_reader (BoardsFileEntry *self)
{
  BoardsFileEntry *latest = boards_file_entry_get_latest (self);

  return (BoardsReader){ latest->input, latest->place };
}

void
boards_file_entry_move (BoardsFileEntry *self, BoardsDecodedText *input, BoardsPlace place)
{
  BoardsDecodedText *former = self->input;

  self->input = boards_decoded_text_ref (input);
  self->place = place;
  boards_decoded_text_unref (former);
}

void
boards_file_entry_set_number (BoardsFileEntry *self, guint number)
{
  self->number = number;
}

void
boards_file_entry_notify_number (BoardsFileEntry *self)
{
  if (self->notified_number == self->number)
    return;

  self->notified_number = self->number;
  g_object_notify_by_pspec (G_OBJECT (self), number_property);
}
