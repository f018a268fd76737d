/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-board-model.h"

#include <glib/gi18n.h>

#include "boards-reading.h"

typedef struct
{
  gboolean flipped;
  char *message;
} BoardsBoardModelPrivate;

enum
{
  PROP_FLIPPED = 1,
  PROP_MESSAGE,
  PROP_STATUS_ART,
  PROP_STATUS_HEADING,
  PROP_STATUS_DETAIL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsBoardModel, boards_board_model, BOARDS_TYPE_PAGE_MODEL)

static BoardsBoardModelPrivate *
get_private (gpointer self)
{
  return boards_board_model_get_instance_private (BOARDS_BOARD_MODEL (self));
}

static void
boards_board_model_change_language (BoardsPageModel *page)
{
  g_clear_pointer (&get_private (page)->message, g_free);
}

static void
get_status_property (BoardsBoardModel *self, guint id, GValue *value)
{
  BoardsStatus status = BOARDS_BOARD_MODEL_GET_CLASS (self)->dup_status (self);

  if (id == PROP_STATUS_DETAIL)
    g_value_set_string (value, status.detail);
  else
    g_value_set_string (value, id == PROP_STATUS_ART ? status.art : status.heading);
  g_free (status.art);
  g_free (status.heading);
  g_free (status.detail);
}

static void
boards_board_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (id)
    {
    case PROP_FLIPPED:
      g_value_set_boolean (value, get_private (object)->flipped);
      break;
    case PROP_MESSAGE:
      g_value_set_string (value, get_private (object)->message);
      break;
    case PROP_STATUS_ART:
    case PROP_STATUS_HEADING:
    case PROP_STATUS_DETAIL:
      get_status_property (BOARDS_BOARD_MODEL (object), id, value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_board_model_finalize (GObject *object)
{
  g_free (get_private (object)->message);

  G_OBJECT_CLASS (boards_board_model_parent_class)->finalize (object);
}

static void
boards_board_model_class_init (BoardsBoardModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_board_model_get_property;
  object_class->finalize = boards_board_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->change_language = boards_board_model_change_language;

  properties[PROP_FLIPPED] =
      g_param_spec_boolean ("flipped", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_MESSAGE] =
      g_param_spec_string ("message", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_STATUS_ART] =
      g_param_spec_string ("status-art", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_STATUS_HEADING] =
      g_param_spec_string ("status-heading", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_STATUS_DETAIL] =
      g_param_spec_string ("status-detail", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_board_model_init (BoardsBoardModel *self)
{
}

BoardsStatus
boards_status_make (const char *art, const char *heading, const char *detail)
{
  return (BoardsStatus){ g_strdup (art), g_strdup (heading), g_strdup (detail) };
}

const BoardsPosition *
boards_board_model_get_position (BoardsBoardModel *self)
{
  g_return_val_if_fail (BOARDS_IS_BOARD_MODEL (self), NULL);

  return BOARDS_BOARD_MODEL_GET_CLASS (self)->get_position (self);
}

gboolean
boards_board_model_get_flipped (BoardsBoardModel *self)
{
  return get_private (self)->flipped;
}

void
boards_board_model_set_flipped (BoardsBoardModel *self, gboolean flipped)
{
  get_private (self)->flipped = flipped;
  boards_page_model_update (self);
}

void
boards_board_model_flip (BoardsBoardModel *self)
{
  const BoardsGameInfo *info = boards_rules_get_info (boards_page_model_get_rules (self));
  gboolean flipped = !get_private (self)->flipped;

  boards_board_model_set_flipped (self, flipped);
  boards_page_model_speak (self, _ (info->bottom_texts[flipped ? BOARDS_BLACK : BOARDS_WHITE]));
}

void
boards_board_model_orient (BoardsBoardModel *self, BoardsSide own_side)
{
  if (boards_rules_get_info (boards_page_model_get_rules (self))->n_rounds == 1)
    boards_board_model_set_flipped (self, own_side == BOARDS_BLACK);
}

void
boards_board_model_set_message (BoardsBoardModel *self, const char *message)
{
  g_free (get_private (self)->message);
  get_private (self)->message = g_strdup (message);
  boards_page_model_update (self);
}

void
boards_board_model_say (gpointer self, const char *message)
{
  boards_board_model_set_message (self, message);
  boards_page_model_speak (self, message);
}

void
boards_board_model_speak_position (BoardsBoardModel *self)
{
  g_autofree char *text = boards_describe_position (boards_page_model_get_rules (self),
                                                    boards_board_model_get_position (self));

  boards_page_model_speak (self, text);
}

void
boards_board_model_speak_side (BoardsBoardModel *self, BoardsSide side)
{
  g_autofree char *text = boards_describe_side (boards_page_model_get_rules (self),
                                                boards_board_model_get_position (self), side);

  boards_page_model_speak (self, text);
}

char *
boards_board_model_format_position (BoardsBoardModel *self)
{
  BoardsRules *rules = boards_page_model_get_rules (self);
  const BoardsPosition *position = boards_board_model_get_position (self);
  g_autoptr (GError) error = NULL;

  if (boards_rules_check_position (rules, position, &error))
    return boards_rules_format_position (rules, position);

  boards_page_model_show_message (self, error->message, NULL);
  return NULL;
}

GPtrArray *
boards_board_model_dup_records (BoardsBoardModel *self)
{
  BoardsBoardModelClass *klass = BOARDS_BOARD_MODEL_GET_CLASS (self);
  g_autofree char *position = boards_board_model_format_position (self);
  GPtrArray *records;

  if (position == NULL)
    return NULL;
  if (klass->dup_records != NULL)
    return klass->dup_records (self);

  records = boards_record_array_new ();
  g_ptr_array_add (
      records, boards_record_new (boards_page_model_get_rules (self), klass->get_position (self)));
  return records;
}

void
boards_board_model_save (BoardsBoardModel *self, BoardsSaveKind kind)
{
  BoardsBoardModelClass *klass = BOARDS_BOARD_MODEL_GET_CLASS (self);
  g_autoptr (GPtrArray) records =
      klass->save == NULL ? boards_board_model_dup_records (self) : NULL;

  if (klass->save != NULL)
    klass->save (self, kind);
  else if (records != NULL)
    boards_save_async (boards_page_model_get_navigator (self), kind, records, NULL, NULL, NULL);
}
