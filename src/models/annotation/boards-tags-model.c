/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tags-model.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-annotation-model-private.h"
#include "boards-date.h"
#include "boards-limits.h"
#include "boards-tags.h"
#include "boards-wording.h"

#define OWN_PREFIX "Boards"

/* Room for the standard tags, and for those that the writer adds */
#define SPARE_TAGS 16U

#define NO_TAG G_MAXUINT

typedef struct
{
  char *name;
  guint tag; /* Its place among the record's tags, or NO_TAG */
  char *original;
  char *value;
} Field;

struct _BoardsTagsModel
{
  GObject parent_instance;

  BoardsAnnotationModel *annotation;
  BoardsGameModel *page;
  BoardsRecord *record;
  GArray *fields;
  BoardsResult result;
};

enum
{
  PROP_RESULT = 1,
};

static const struct
{
  const char *name;
  BoardsField synonyms; /* BOARDS_N_FIELDS if it has none */
  const char *title;
} standard_fields[BOARDS_N_STANDARD_TAG_FIELDS] = {
  { "White", BOARDS_FIELD_WHITE },
  { "Black", BOARDS_FIELD_BLACK },
  { "Event", BOARDS_FIELD_EVENT, NC_ ("tag", "Event") },
  { "Site", BOARDS_FIELD_SITE, NC_ ("tag", "Place") },
  /* Translators: of a tournament. */
  { "Round", BOARDS_N_FIELDS, NC_ ("tag", "Round") },
  { "Date", BOARDS_FIELD_DATE, NC_ ("tag", "Date") },
};

G_DEFINE_FINAL_TYPE (BoardsTagsModel, boards_tags_model, G_TYPE_OBJECT)

static void
clear_field (gpointer data)
{
  Field *field = data;

  g_free (field->name);
  g_free (field->original);
  g_free (field->value);
}

static Field *
get_field (BoardsTagsModel *self, guint index)
{
  return &g_array_index (self->fields, Field, index);
}

static const BoardsTag *
get_tag (BoardsTagsModel *self, guint index)
{
  return &g_array_index (self->record->tags, BoardsTag, index);
}

static Field *
find_field (BoardsTagsModel *self, guint tag)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (get_field (self, i)->tag == tag)
      return get_field (self, i);

  return NULL;
}

static void
append_field (BoardsTagsModel *self, const char *name, guint tag, const char *value)
{
  Field field = { g_strdup (name), tag, g_strdup (value), g_strdup (value) };

  g_array_append_val (self->fields, field);
}

/* The field edits the tag that the rest of the program shows, which may have an Italian name. */
static void
append_standard_field (BoardsTagsModel *self, const char *name, BoardsField synonyms)
{
  const BoardsTag *shown =
      synonyms != BOARDS_N_FIELDS ? boards_tags_find_field (self->record->tags, synonyms) : NULL;

  for (guint i = 0; i < self->record->tags->len; i++)
    {
      const BoardsTag *tag = get_tag (self, i);

      if (shown != NULL ? tag == shown : g_str_equal (tag->name, name))
        {
          append_field (self, name, i, tag->value[strspn (tag->value, "?.")] ? tag->value : "");
          return;
        }
    }

  append_field (self, name, NO_TAG, "");
}

static void
boards_tags_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_RESULT);

  g_value_set_uint (value, BOARDS_TAGS_MODEL (object)->result);
}

static void
boards_tags_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_RESULT);

  BOARDS_TAGS_MODEL (object)->result = g_value_get_uint (value);
  boards_notify_changes (object);
}

static void
boards_tags_model_finalize (GObject *object)
{
  BoardsTagsModel *self = BOARDS_TAGS_MODEL (object);

  g_array_unref (self->fields);
  g_object_unref (self->annotation);
  g_object_unref (self->page);

  G_OBJECT_CLASS (boards_tags_model_parent_class)->finalize (object);
}

static void
boards_tags_model_class_init (BoardsTagsModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_tags_model_get_property;
  object_class->set_property = boards_tags_model_set_property;
  object_class->finalize = boards_tags_model_finalize;

  g_object_class_install_property (object_class, PROP_RESULT,
                                   g_param_spec_uint ("result", NULL, NULL, 0,
                                                      BOARDS_RESULT_BOTH_LOSE, BOARDS_RESULT_NONE,
                                                      BOARDS_PARAM_WRITABLE));
}

static void
boards_tags_model_init (BoardsTagsModel *self)
{
  self->fields = g_array_new (FALSE, FALSE, sizeof (Field));
  g_array_set_clear_func (self->fields, clear_field);
}

BoardsTagsModel *
boards_tags_model_new (BoardsAnnotationModel *annotation)
{
  BoardsTagsModel *self = g_object_new (BOARDS_TYPE_TAGS_MODEL, NULL);

  self->annotation = g_object_ref (annotation);
  self->page = g_object_ref (annotation->page);
  self->record = boards_game_get_record (boards_annotation_model_get_game (annotation));
  self->result = self->record->result;

  for (guint i = 0; i < G_N_ELEMENTS (standard_fields); i++)
    append_standard_field (self, standard_fields[i].name, standard_fields[i].synonyms);
  for (guint i = 0; i < self->record->tags->len; i++)
    if (find_field (self, i) == NULL && !g_str_has_prefix (get_tag (self, i)->name, OWN_PREFIX))
      append_field (self, get_tag (self, i)->name, i, get_tag (self, i)->value);

  return self;
}

BoardsGameModel *
boards_tags_model_get_page (BoardsTagsModel *self)
{
  return self->page;
}

guint
boards_tags_model_get_n_fields (BoardsTagsModel *self)
{
  return self->fields->len;
}

const char *
boards_tags_model_get_title (BoardsTagsModel *self, guint field)
{
  if (field <= BOARDS_TAG_FIELD_BLACK)
    return boards_name_side (self->record->rules,
                             field == BOARDS_TAG_FIELD_WHITE ? BOARDS_WHITE : BOARDS_BLACK);
  if (field < BOARDS_N_STANDARD_TAG_FIELDS)
    return g_dpgettext2 (NULL, "tag", standard_fields[field].title);
  return get_field (self, field)->name;
}

const char *
boards_tags_model_get_value (BoardsTagsModel *self, guint field)
{
  return get_field (self, field)->value;
}

void
boards_tags_model_set_value (BoardsTagsModel *self, guint field, const char *value)
{
  g_return_if_fail (field < self->fields->len && value != NULL);

  g_free (get_field (self, field)->value);
  get_field (self, field)->value = g_strdup (value);
}

static gboolean
is_valid_name (const char *name)
{
  return g_ascii_isalpha (*name) && strlen (name) <= BOARDS_MAX_TAG_NAME &&
         name[strspn (name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] == '\0';
}

static gboolean
has_name (BoardsTagsModel *self, const char *name)
{
  for (guint i = 0; i < self->fields->len; i++)
    {
      const Field *field = get_field (self, i);

      if (g_ascii_strcasecmp (field->name, name) == 0 ||
          (field->tag != NO_TAG && g_str_equal (get_tag (self, field->tag)->name, name)))
        return TRUE;
    }

  return g_str_equal (name, BOARDS_TAG_RESULT);
}

gboolean
boards_tags_model_add_field (BoardsTagsModel *self, const char *name, GError **error)
{
  g_autofree char *typed = g_strstrip (g_strdup (name));
  g_autofree char *standard = boards_tags_make_name (typed, strlen (typed));

  if (!is_valid_name (typed))
    g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NAME,
                         _ ("The name of a tag is one word of letters from A to Z and digits. It "
                            "begins with a letter."));
  else if (has_name (self, standard))
    g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NAME,
                 /* Translators: %s is the name of a tag, such as “Annotator”. */
                 _ ("The tag “%s” is already here."), standard);
  else if (boards_tags_is_reserved (standard, BOARDS_FORMAT_PDN) ||
           boards_tags_is_reserved (standard, BOARDS_FORMAT_PGN) ||
           g_str_has_prefix (standard, OWN_PREFIX))
    g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NAME,
                 /* Translators: %s is the name of a tag, such as “FEN”. */
                 _ ("Boards writes the tag “%s” by itself."), standard);
  else if (MAX (self->fields->len, self->record->tags->len) + SPARE_TAGS >= BOARDS_MAX_TAGS)
    g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                 /* Translators: a tag is a line such as [White "Anna"]. %u is a number. */
                 _ ("This game has too many tags. The limit is %u."), BOARDS_MAX_TAGS - SPARE_TAGS);
  else
    {
      append_field (self, standard, NO_TAG, "");
      return TRUE;
    }

  return FALSE;
}

static gboolean
is_changed (const Field *field)
{
  return field != NULL && !g_str_equal (field->value, field->original);
}

/* A date that the file had stays as it is, however it is written. */
static gboolean
normalize_date (Field *field, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  char *date;

  if (!is_changed (field) || field->value[strspn (field->value, "?. ")] == '\0')
    return TRUE;

  date = boards_date_parse (field->value, g_date_time_get_year (now), error);
  if (date == NULL)
    return FALSE;

  g_free (field->value);
  field->value = date;
  return TRUE;
}

static void
append_tag (GArray *tags, const char *name, const char *value)
{
  BoardsTag tag = { g_strdup (name), g_strdup (value) };

  g_array_append_val (tags, tag);
}

static void
append_typed_tag (GArray *tags, const char *name, const Field *field)
{
  g_autofree char *value = g_strstrip (g_strdup (field->value));

  if (*value != '\0')
    append_tag (tags, name, value);
}

/* The tags keep their order. The reason for a result does not outlast that result. */
static GArray *
make_tags (BoardsTagsModel *self)
{
  gboolean has_new_result = self->result != self->record->result;
  GArray *tags = boards_tag_array_new ();

  for (guint i = 0; i < self->record->tags->len; i++)
    {
      const BoardsTag *tag = get_tag (self, i);
      const Field *field = find_field (self, i);

      if (is_changed (field))
        append_typed_tag (tags, tag->name, field);
      else if (has_new_result && g_str_equal (tag->name, BOARDS_TAG_ITALIAN_RESULT))
        append_tag (tags, tag->name, boards_result_to_string (self->result));
      else if (!has_new_result || !g_str_equal (tag->name, BOARDS_TAG_ENDING))
        append_tag (tags, tag->name, tag->value);
    }

  for (guint i = 0; i < self->fields->len; i++)
    if (get_field (self, i)->tag == NO_TAG)
      append_typed_tag (tags, get_field (self, i)->name, get_field (self, i));

  return tags;
}

gboolean
boards_tags_model_apply (BoardsTagsModel *self, guint *field, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  BoardsEdit *edit;

  *field = BOARDS_TAG_FIELD_DATE;
  if (!normalize_date (get_field (self, *field), error))
    return FALSE;

  edit = boards_annotation_model_begin (self->annotation, N_ ("Game Details"));
  boards_edit_set_tags (edit, make_tags (self));
  boards_edit_set_result (edit, self->result);
  if (boards_annotation_model_commit (self->annotation, edit, &refusal))
    {
      boards_page_model_stop_speech (self->page);
      boards_page_model_speak (self->page, _ ("The details of the game were changed."));
    }
  if (refusal == NULL)
    return TRUE;

  for (guint i = 0; i < self->fields->len; i++)
    if (strlen (get_field (self, i)->value) > strlen (get_field (self, *field)->value))
      *field = i;
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}
