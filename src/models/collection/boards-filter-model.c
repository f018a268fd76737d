/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-filter-model.h"

#include <glib/gi18n.h>

#include "boards-opening.h"
#include "boards-properties.h"
#include "boards-registry.h"
#include "boards-text.h"
#include "boards-wording.h"

enum
{
  PROP_WORDS = 1,
  PROP_PLAYER,
  PROP_OPENING,
  PROP_POSITION,
  PROP_SIDE,
  PROP_RESULT,
  PROP_COLUMN,
  PROP_DESCENDING,
  PROP_UNFOLDED,
  PROP_SUMMARY,
  PROP_PROBLEM,
  N_PROPS
};

struct _BoardsFilterModel
{
  GObject parent_instance;

  BoardsRules *rules;
  GValue values[PROP_UNFOLDED + 1]; /* Of the writable properties */

  /* What the texts were read as */
  char *player;
  guint opening;
  BoardsRules *position_rules; /* NULL without a position */
  BoardsPosition position;
};

/* The choices of "result" that follow the first, which is any result. */
static const BoardsResult results[] = {
  BOARDS_RESULT_WHITE_WINS, BOARDS_RESULT_DRAW, BOARDS_RESULT_BLACK_WINS,
  BOARDS_RESULT_BOTH_LOSE,  BOARDS_RESULT_NONE,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (BoardsFilterModel, boards_filter_model, G_TYPE_OBJECT)

static guint
get_choice (BoardsFilterModel *self, guint id)
{
  return g_value_get_uint (&self->values[id]);
}

static char *
dup_stripped (BoardsFilterModel *self, guint id)
{
  char *text = g_value_dup_string (&self->values[id]);

  return g_strstrip (text);
}

/* Returns 0 for an empty text too. */
static guint
read_opening (BoardsFilterModel *self, GError **error)
{
  g_autofree char *text = dup_stripped (self, PROP_OPENING);
  guint count = boards_opening_count (self->rules);
  guint64 number = 0;

  if (*text != '\0' && !g_ascii_string_to_unsigned (text, 10, 1, MAX (count, 1), &number, NULL))
    g_set_error (error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_INVALID,
                 _ ("An opening is a number from 1 to %u."), count);
  return (guint) number;
}

/* Returns NULL for an empty text too. */
static BoardsRules *
read_position (BoardsFilterModel *self, BoardsPosition *position, GError **error)
{
  g_autofree char *text = dup_stripped (self, PROP_POSITION);

  return *text != '\0' ? boards_registry_parse_position (self->rules, text, position, error) : NULL;
}

static char *
describe_problem (BoardsFilterModel *self)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;

  read_opening (self, &error);
  if (error == NULL)
    read_position (self, &position, &error);
  return error != NULL ? g_strdup (error->message) : NULL;
}

static const char *
name_result (BoardsFilterModel *self, BoardsResult result)
{
  return result != BOARDS_RESULT_NONE ? boards_name_result (self->rules, result)
                                      : _ ("Not finished");
}

static char *
summarize (BoardsFilterModel *self)
{
  GString *text = g_string_new (self->player);
  guint side = get_choice (self, PROP_SIDE);
  guint result = get_choice (self, PROP_RESULT);

  if (text->len > 0 && side != BOARDS_QUERY_EITHER_SIDE)
    g_string_append_printf (text, " (%s)",
                            boards_name_side (self->rules, side == BOARDS_QUERY_AS_WHITE
                                                               ? BOARDS_WHITE
                                                               : BOARDS_BLACK));
  if (result > 0)
    boards_text_append_item (text, " · ", name_result (self, results[result - 1]));
  if (self->opening > 0)
    {
      g_autofree char *opening = g_strdup_printf (_ ("Opening %u"), self->opening);

      boards_text_append_item (text, " · ", opening);
    }
  if (self->position_rules != NULL)
    boards_text_append_item (text, " · ", _ ("Games that reach this position"));
  return g_string_free (text, text->len == 0);
}

static void
finish_change (BoardsFilterModel *self)
{
  g_free (self->player);
  self->player = dup_stripped (self, PROP_PLAYER);
  self->opening = read_opening (self, NULL);
  self->position_rules = read_position (self, &self->position, NULL);
  boards_notify_changes (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
boards_filter_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsFilterModel *self = BOARDS_FILTER_MODEL (object);

  if (id <= PROP_UNFOLDED)
    g_value_copy (&self->values[id], value);
  else if (id == PROP_SUMMARY)
    g_value_take_string (value, summarize (self));
  else if (id == PROP_PROBLEM)
    g_value_take_string (value, describe_problem (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_filter_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsFilterModel *self = BOARDS_FILTER_MODEL (object);

  g_return_if_fail (!G_VALUE_HOLDS_STRING (value) || g_value_get_string (value) != NULL);

  if (g_param_values_cmp (pspec, value, &self->values[id]) == 0)
    return;

  g_value_copy (value, &self->values[id]);
  if (id == PROP_UNFOLDED)
    boards_notify_changes (self);
  else
    finish_change (self);
}

static void
boards_filter_model_finalize (GObject *object)
{
  BoardsFilterModel *self = BOARDS_FILTER_MODEL (object);

  for (guint id = PROP_WORDS; id <= PROP_UNFOLDED; id++)
    g_value_unset (&self->values[id]);
  g_free (self->player);

  G_OBJECT_CLASS (boards_filter_model_parent_class)->finalize (object);
}

static void
boards_filter_model_class_init (BoardsFilterModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = BOARDS_PARAM_WRITABLE;

  object_class->get_property = boards_filter_model_get_property;
  object_class->set_property = boards_filter_model_set_property;
  object_class->finalize = boards_filter_model_finalize;

  properties[PROP_WORDS] = g_param_spec_string ("words", NULL, NULL, "", flags);
  properties[PROP_PLAYER] = g_param_spec_string ("player", NULL, NULL, "", flags);
  properties[PROP_OPENING] = g_param_spec_string ("opening", NULL, NULL, "", flags);
  properties[PROP_POSITION] = g_param_spec_string ("position", NULL, NULL, "", flags);
  properties[PROP_SIDE] =
      g_param_spec_uint ("side", NULL, NULL, 0, BOARDS_QUERY_AS_BLACK, 0, flags);
  properties[PROP_RESULT] =
      g_param_spec_uint ("result", NULL, NULL, 0, G_N_ELEMENTS (results), 0, flags);
  properties[PROP_COLUMN] =
      g_param_spec_uint ("column", NULL, NULL, 0, BOARDS_N_COLUMNS - 1, 0, flags);
  properties[PROP_DESCENDING] = g_param_spec_boolean ("descending", NULL, NULL, FALSE, flags);
  properties[PROP_UNFOLDED] = g_param_spec_boolean ("unfolded", NULL, NULL, FALSE, flags);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_PROBLEM] =
      g_param_spec_string ("problem", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_FILTER_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_filter_model_init (BoardsFilterModel *self)
{
  for (guint id = PROP_WORDS; id <= PROP_UNFOLDED; id++)
    g_param_value_set_default (properties[id],
                               g_value_init (&self->values[id], properties[id]->value_type));
}

BoardsFilterModel *
boards_filter_model_new (BoardsRules *rules)
{
  BoardsFilterModel *self;

  g_return_val_if_fail (BOARDS_IS_RULES (rules), NULL);

  self = g_object_new (BOARDS_TYPE_FILTER_MODEL, NULL);
  self->rules = rules;
  finish_change (self);
  return self;
}

BoardsRules *
boards_filter_model_get_rules (BoardsFilterModel *self)
{
  return self->rules;
}

GStrv
boards_filter_model_list_sides (BoardsFilterModel *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_add_many (names, C_ ("side", "Either"),
                           boards_name_side (self->rules, BOARDS_WHITE),
                           boards_name_side (self->rules, BOARDS_BLACK), NULL);
  return g_strv_builder_end (names);
}

GStrv
boards_filter_model_list_results (BoardsFilterModel *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_add (names, C_ ("result", "Any"));
  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    g_strv_builder_add (names, name_result (self, results[i]));
  return g_strv_builder_end (names);
}

BoardsQuery
boards_filter_model_get_query (BoardsFilterModel *self)
{
  guint result = get_choice (self, PROP_RESULT);

  return (BoardsQuery){
    .words = g_value_get_string (&self->values[PROP_WORDS]),
    .name_result = boards_name_result,
    .player = self->player,
    .side = get_choice (self, PROP_SIDE),
    .results = result > 0 ? BOARDS_QUERY_RESULT (results[result - 1]) : 0,
    .opening = self->opening,
    .position = self->position_rules != NULL ? &self->position : NULL,
    .rules = self->position_rules,
    .sort = boards_column_get_info (get_choice (self, PROP_COLUMN))->sort,
    .descending = g_value_get_boolean (&self->values[PROP_DESCENDING]),
  };
}

gboolean
boards_filter_model_is_active (BoardsFilterModel *self)
{
  g_autofree char *words = dup_stripped (self, PROP_WORDS);
  g_autofree char *summary = summarize (self);

  return *words != '\0' || summary != NULL;
}

void
boards_filter_model_set_position (BoardsFilterModel *self,
                                  BoardsRules *rules,
                                  const BoardsPosition *position)
{
  g_return_if_fail (BOARDS_IS_FILTER_MODEL (self));

  g_value_take_string (&self->values[PROP_POSITION],
                       boards_rules_format_position (rules, position));
  finish_change (self);
}

void
boards_filter_model_clear (BoardsFilterModel *self)
{
  g_return_if_fail (BOARDS_IS_FILTER_MODEL (self));

  for (guint id = PROP_PLAYER; id <= PROP_RESULT; id++)
    g_param_value_set_default (properties[id], &self->values[id]);
  finish_change (self);
}

void
boards_filter_model_sort_by (BoardsFilterModel *self, BoardsColumn column)
{
  g_return_if_fail (BOARDS_IS_FILTER_MODEL (self) && column < BOARDS_N_COLUMNS);

  g_value_set_boolean (&self->values[PROP_DESCENDING],
                       column == get_choice (self, PROP_COLUMN) &&
                           !g_value_get_boolean (&self->values[PROP_DESCENDING]));
  g_value_set_uint (&self->values[PROP_COLUMN], column);
  finish_change (self);
}

char *
boards_filter_model_describe_order (BoardsFilterModel *self)
{
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (
      text, boards_column_get_title (get_choice (self, PROP_COLUMN), self->rules));
  boards_text_append_sentence (text, g_value_get_boolean (&self->values[PROP_DESCENDING])
                                         ? _ ("Descending Order")
                                         : _ ("Ascending Order"));
  return g_string_free (text, FALSE);
}
