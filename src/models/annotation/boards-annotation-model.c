/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-annotation-model.h"

#include <glib/gi18n.h>

#include "boards-edit-history.h"

struct _BoardsAnnotationModel
{
  GObject parent_instance;

  BoardsGameModel *page;
  GPtrArray *games;
  GHashTable *histories; /* From BoardsGame to BoardsEditHistory */
};

enum
{
  PROP_MODIFIED = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

enum
{
  CHANGED,
  MAIN_LINE_CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsAnnotationModel, boards_annotation_model, G_TYPE_OBJECT)

static BoardsGame *
get_game (BoardsAnnotationModel *self)
{
  return boards_game_model_get_game (self->page);
}

static BoardsEditHistory *
get_history (BoardsAnnotationModel *self, BoardsGame *game)
{
  if (!g_hash_table_contains (self->histories, game))
    g_hash_table_insert (self->histories, g_object_ref (game),
                         boards_edit_history_new (boards_game_get_record (game)));
  return g_hash_table_lookup (self->histories, game);
}

static BoardsEdit *
peek (BoardsAnnotationModel *self, gboolean redo)
{
  return boards_edit_history_peek (get_history (self, get_game (self)), redo);
}

static void
finish_change (BoardsAnnotationModel *self)
{
  g_signal_emit_by_name (self->page, "annotated");
  boards_page_model_update (self->page);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
step (BoardsAnnotationModel *self, gboolean redo)
{
  BoardsEdit *edit = peek (self, redo);

  if (edit == NULL)
    return;

  boards_edit_history_step (get_history (self, get_game (self)), redo);
  g_signal_emit (self, signals[MAIN_LINE_CHANGED], 0);
  boards_game_reload (get_game (self), redo ? edit->after : edit->before);
  finish_change (self);
}

static void
boards_annotation_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsAnnotationModel *self = BOARDS_ANNOTATION_MODEL (object);

  if (id == PROP_MODIFIED)
    g_value_set_boolean (value, boards_annotation_model_is_modified (self));
  else
    g_value_set_boolean (value, peek (self, id == PROP_CAN_REDO) != NULL);
}

static void
boards_annotation_model_finalize (GObject *object)
{
  BoardsAnnotationModel *self = BOARDS_ANNOTATION_MODEL (object);

  g_hash_table_unref (self->histories);
  g_ptr_array_unref (self->games);

  G_OBJECT_CLASS (boards_annotation_model_parent_class)->finalize (object);
}

static void
boards_annotation_model_class_init (BoardsAnnotationModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_annotation_model_get_property;
  object_class->finalize = boards_annotation_model_finalize;

  properties[PROP_MODIFIED] =
      g_param_spec_boolean ("modified", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_ANNOTATION_MODEL, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MAIN_LINE_CHANGED] =
      g_signal_new ("main-line-changed", BOARDS_TYPE_ANNOTATION_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_annotation_model_init (BoardsAnnotationModel *self)
{
  self->histories =
      g_hash_table_new_full (NULL, NULL, g_object_unref, (GDestroyNotify) boards_edit_history_free);
}

BoardsAnnotationModel *
boards_annotation_model_new (BoardsGameModel *page, GPtrArray *games)
{
  BoardsAnnotationModel *self = g_object_new (BOARDS_TYPE_ANNOTATION_MODEL, NULL);

  self->page = page;
  self->games = g_ptr_array_ref (games);
  g_signal_connect_object (page, "updated", G_CALLBACK (boards_notify_changes), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
boards_annotation_model_is_modified (BoardsAnnotationModel *self)
{
  for (guint i = 0; i < self->games->len; i++)
    if (boards_edit_history_is_modified (get_history (self, self->games->pdata[i])))
      return TRUE;

  return FALSE;
}

void
boards_annotation_model_mark_saved (BoardsAnnotationModel *self, const GPtrArray *records)
{
  g_return_if_fail (records == NULL || records->len == self->games->len);

  for (guint i = 0; i < self->games->len; i++)
    boards_edit_history_set_saved (get_history (self, self->games->pdata[i]),
                                   records != NULL ? records->pdata[i] : NULL);
  boards_page_model_update (self->page);
}

void
boards_annotation_model_play (BoardsAnnotationModel *self, const BoardsMove *move)
{
  BoardsGame *game = get_game (self);
  BoardsNode *parent = boards_game_get_node (game);
  BoardsNode *node = boards_node_find (parent, move);
  BoardsEdit *edit;

  if (node != NULL)
    {
      boards_game_go_to_node (game, node);
      return;
    }

  edit = boards_edit_new (boards_game_get_record (game), parent, NULL);
  edit->after = node = boards_node_add (parent, move);
  boards_edit_insert (edit, node, boards_node_unlink (node));
  if (!boards_edit_history_commit (get_history (self, game), edit, FALSE, NULL))
    return;
  boards_game_go_to_node (game, node);
  finish_change (self);
}

void
boards_annotation_model_add_marks (BoardsAnnotationModel *self, BoardsMarks *marks)
{
}

void
boards_annotation_model_undo (BoardsAnnotationModel *self)
{
  step (self, FALSE);
}

void
boards_annotation_model_redo (BoardsAnnotationModel *self)
{
  step (self, TRUE);
}
