/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-file-entry.h"

#include <string.h>

/* A file may have a million of these, so they are kept small. */
struct _BoardsFileEntry
{
  GObject parent_instance;

  BoardsDecodedText *input;
  BoardsPlace place;
  BoardsRules *rules; /* The registry's */
  char *fields;       /* One after another, each with its NUL */
  guint number;
  BoardsResult result;
  gboolean has_diagnostics;
};

enum
{
  PROP_SEARCH_TEXT = 1,
};

G_DEFINE_FINAL_TYPE (BoardsFileEntry, boards_file_entry, G_TYPE_OBJECT)

static char *
make_search_text (BoardsFileEntry *self)
{
  GString *text = g_string_new (NULL);

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    {
      const char *value = boards_file_entry_get_field (self, field);

      if (value != NULL)
        g_string_append_printf (text, "%s ", value);
    }

  g_string_append (text, boards_result_to_string (self->result));

  if (!g_str_is_ascii (text->str))
    {
      g_autofree char *plain = g_str_to_ascii (text->str, "C");

      g_string_append_printf (text, " %s", plain);
    }

  return g_string_free (text, FALSE);
}

static void
boards_file_entry_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SEARCH_TEXT)
    g_value_take_string (value, make_search_text (BOARDS_FILE_ENTRY (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_file_entry_finalize (GObject *object)
{
  BoardsFileEntry *self = BOARDS_FILE_ENTRY (object);

  g_clear_pointer (&self->input, boards_decoded_text_unref);
  g_free (self->fields);

  G_OBJECT_CLASS (boards_file_entry_parent_class)->finalize (object);
}

static void
boards_file_entry_class_init (BoardsFileEntryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_file_entry_get_property;
  object_class->finalize = boards_file_entry_finalize;

  g_object_class_install_property (object_class, PROP_SEARCH_TEXT,
                                   g_param_spec_string ("search-text", NULL, NULL, NULL,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
boards_file_entry_init (BoardsFileEntry *self)
{
}

static char *
pack_fields (const GArray *tags)
{
  g_autoptr (GString) fields = g_string_new (NULL);

  for (BoardsField field = 0; field < BOARDS_N_FIELDS; field++)
    {
      g_autofree char *value = boards_tags_dup_field (tags, field);

      g_string_append (fields, value != NULL ? value : "");
      g_string_append_c (fields, '\0');
    }

  return g_memdup2 (fields->str, fields->len);
}

BoardsFileEntry *
boards_file_entry_new (const BoardsReader *reader, const BoardsParsedGame *game, guint number)
{
  BoardsFileEntry *self = g_object_new (BOARDS_TYPE_FILE_ENTRY, NULL);

  self->input = boards_decoded_text_ref (reader->input);
  self->place = reader->place;
  self->fields = pack_fields (game->tags);
  self->number = number;
  self->has_diagnostics = game->diagnostics != NULL;

  if (game->record != NULL)
    {
      self->rules = game->record->rules;
      self->result = game->record->result;
    }

  return self;
}

guint
boards_file_entry_get_number (BoardsFileEntry *self)
{
  return self->number;
}

BoardsRules *
boards_file_entry_get_rules (BoardsFileEntry *self)
{
  return self->rules;
}

const char *
boards_file_entry_get_field (BoardsFileEntry *self, BoardsField field)
{
  const char *value = self->fields;

  g_return_val_if_fail (field < BOARDS_N_FIELDS, NULL);

  for (BoardsField skipped = 0; skipped < field; skipped++)
    value += strlen (value) + 1;

  return *value != '\0' ? value : NULL;
}

BoardsResult
boards_file_entry_get_result (BoardsFileEntry *self)
{
  return self->result;
}

gboolean
boards_file_entry_has_diagnostics (BoardsFileEntry *self)
{
  return self->has_diagnostics;
}

BoardsParsedGame *
boards_file_entry_read (BoardsFileEntry *self)
{
  BoardsReader reader = { self->input, self->place, .translate = TRUE };

  return boards_reader_next (&reader);
}
