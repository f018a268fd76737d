/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-page-model.h"

#include <glib/gi18n.h>

#include "boards-navigator.h"

typedef struct
{
  BoardsNavigator *navigator;
  guint cursor;
  double scroll_offset;
} BoardsPageModelPrivate;

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
  PROP_MODIFIED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint updated_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsPageModel, boards_page_model, G_TYPE_OBJECT)

static BoardsPageModelPrivate *
get_private (gpointer self)
{
  return boards_page_model_get_instance_private (BOARDS_PAGE_MODEL (self));
}

static char *
dup_marked_title (BoardsPageModel *self)
{
  g_autofree char *title = BOARDS_PAGE_MODEL_GET_CLASS (self)->dup_title (self);

  return boards_page_model_has_unsaved_work (self) ? g_strconcat ("• ", title, NULL)
                                                   : g_steal_pointer (&title);
}

static void
boards_page_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsPageModel *self = BOARDS_PAGE_MODEL (object);
  BoardsPageModelClass *klass = BOARDS_PAGE_MODEL_GET_CLASS (self);

  if (id == PROP_TITLE)
    g_value_take_string (value, dup_marked_title (self));
  else if (id == PROP_MODIFIED)
    g_value_set_boolean (value, boards_page_model_has_unsaved_work (self));
  else if (id == PROP_SUBTITLE)
    g_value_take_string (value, klass->dup_subtitle != NULL ? klass->dup_subtitle (self) : NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
speak_subtitle (BoardsPageModel *self)
{
  g_autofree char *text = NULL;

  g_object_get (self, "subtitle", &text, NULL);
  boards_page_model_speak (self, text);
}

static void
boards_page_model_finalize (GObject *object)
{
  g_object_unref (get_private (object)->navigator);

  G_OBJECT_CLASS (boards_page_model_parent_class)->finalize (object);
}

static void
boards_page_model_class_init (BoardsPageModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_page_model_get_property;
  object_class->finalize = boards_page_model_finalize;
  klass->introduce = speak_subtitle;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_SUBTITLE] =
      g_param_spec_string ("subtitle", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  updated_signal = g_signal_new ("updated", BOARDS_TYPE_PAGE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_page_model_init (BoardsPageModel *self)
{
}

gpointer
boards_page_model_new (GType type, BoardsNavigator *navigator)
{
  BoardsPageModel *self;

  g_return_val_if_fail (BOARDS_IS_NAVIGATOR (navigator), NULL);

  self = g_object_new (type, NULL);
  get_private (self)->navigator = g_object_ref (navigator);
  return self;
}

BoardsNavigator *
boards_page_model_get_navigator (gpointer self)
{
  return get_private (self)->navigator;
}

gboolean
boards_page_model_is_shown (gpointer self)
{
  return boards_navigator_get_page (get_private (self)->navigator) == self;
}

BoardsRules *
boards_page_model_get_rules (gpointer self)
{
  BoardsPageModelClass *klass = BOARDS_PAGE_MODEL_GET_CLASS (self);

  return klass->get_rules != NULL ? klass->get_rules (self) : NULL;
}

BoardsCollection *
boards_page_model_get_collection (gpointer self)
{
  BoardsPageModelClass *klass = BOARDS_PAGE_MODEL_GET_CLASS (self);

  return klass->get_collection != NULL ? klass->get_collection (self) : NULL;
}

gboolean
boards_page_model_has_unsaved_work (gpointer self)
{
  BoardsPageModelClass *klass = BOARDS_PAGE_MODEL_GET_CLASS (self);

  return klass->has_unsaved_work != NULL && klass->has_unsaved_work (self);
}

guint
boards_page_model_get_cursor (gpointer self)
{
  return get_private (self)->cursor;
}

void
boards_page_model_set_cursor (gpointer self, guint cursor)
{
  get_private (self)->cursor = cursor;
}

double
boards_page_model_get_scroll_offset (gpointer self)
{
  return get_private (self)->scroll_offset;
}

void
boards_page_model_set_scroll_offset (gpointer self, double offset)
{
  get_private (self)->scroll_offset = offset;
}

void
boards_page_model_update (gpointer self)
{
  g_return_if_fail (BOARDS_IS_PAGE_MODEL (self));

  boards_notify_changes (self);
  g_signal_emit (self, updated_signal, 0);
}

void
boards_page_model_speak (gpointer self, const char *text)
{
  if (text != NULL && boards_page_model_is_shown (self))
    g_signal_emit_by_name (get_private (self)->navigator, "speak", text);
}

void
boards_page_model_introduce (gpointer self, gboolean with_title)
{
  if (!boards_page_model_is_shown (self))
    return;

  if (with_title)
    {
      g_autofree char *title = BOARDS_PAGE_MODEL_GET_CLASS (self)->dup_title (self);

      boards_page_model_speak (self, title);
    }
  if (boards_page_model_has_unsaved_work (self))
    boards_page_model_speak (self, _ ("Not saved"));
  BOARDS_PAGE_MODEL_GET_CLASS (self)->introduce (self);
}

void
boards_page_model_stop_speech (gpointer self)
{
  if (boards_page_model_is_shown (self))
    g_signal_emit_by_name (get_private (self)->navigator, "stop-speech");
}

void
boards_page_model_play_sound (gpointer self, BoardsSound sound)
{
  if (boards_page_model_is_shown (self))
    g_signal_emit_by_name (get_private (self)->navigator, "sound", sound);
}

void
boards_page_model_request_focus (gpointer self)
{
  if (boards_page_model_is_shown (self))
    g_signal_emit_by_name (get_private (self)->navigator, "focus");
}

void
boards_page_model_show_message (gpointer self, const char *text, const char *undo_action)
{
  if (text != NULL && boards_page_model_is_shown (self))
    g_signal_emit_by_name (get_private (self)->navigator, "page-message", text, undo_action);
}
