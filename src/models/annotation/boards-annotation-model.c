/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-annotation-model-private.h"

#include <glib/gi18n.h>

enum
{
  PROP_MODIFIED = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_HAS_MOVE,
  PROP_IN_VARIATION,
  PROP_TRYING,
  PROP_HAS_SHAPES,
  PROP_COMMENT,
  PROP_PREFACE,
  PROP_MARK,
  PROP_EVALUATION,
  PROP_COLOR,
  PROP_DRAWING,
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

static BoardsEditHistory *
get_history_of (BoardsAnnotationModel *self, BoardsGame *game)
{
  if (!g_hash_table_contains (self->histories, game))
    g_hash_table_insert (self->histories, g_object_ref (game),
                         boards_edit_history_new (boards_game_get_record (game)));
  return g_hash_table_lookup (self->histories, game);
}

BoardsEditHistory *
boards_annotation_model_get_history (BoardsAnnotationModel *self)
{
  return get_history_of (self, boards_annotation_model_get_game (self));
}

static void
on_cursor_moved (BoardsAnnotationModel *self)
{
  self->preface = self->typing = self->has_draft = FALSE;
  self->replaced = NULL;
}

static gboolean
main_line_has (const BoardsRecord *record, const BoardsNode *wanted)
{
  const BoardsNode *node = record->root;

  while (node != NULL && node != wanted)
    node = node->next;
  return node != NULL;
}

/* `old_end` is where the main line ended before the record changed. */
static void
show_edit (BoardsAnnotationModel *self, const BoardsEdit *edit, const BoardsNode *old_end)
{
  BoardsGame *game = boards_annotation_model_get_game (self);
  BoardsNode *node = edit->undone ? edit->before : edit->after;

  self->replaced = NULL;
  if (!main_line_has (edit->record, old_end))
    g_signal_emit (self, signals[MAIN_LINE_CHANGED], 0);

  if (boards_edit_changes_moves (edit))
    boards_game_reload (game, node);
  else
    boards_game_go_to_node (game, node);

  g_signal_emit_by_name (self->page, "annotated");
  boards_board_model_set_message (BOARDS_BOARD_MODEL (self->page), NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
boards_annotation_model_step (BoardsAnnotationModel *self, gboolean redo)
{
  BoardsEditHistory *history = boards_annotation_model_get_history (self);
  BoardsEdit *edit = boards_edit_history_peek (history, redo);
  const BoardsNode *old_end = boards_record_get_end (edit->record);

  self->typing = FALSE;
  boards_edit_history_step (history, redo);
  show_edit (self, edit, old_end);
}

static void
step (BoardsAnnotationModel *self, gboolean redo)
{
  BoardsEdit *edit = boards_edit_history_peek (boards_annotation_model_get_history (self), redo);
  g_autofree char *sentence = NULL;

  if (edit == NULL)
    {
      boards_page_model_speak (self->page, redo ? _ ("There is no change to redo.")
                                                : _ ("There is no change to undo."));
      return;
    }

  boards_annotation_model_step (self, redo);

  /* Translators: %s is the name of a command, such as “Delete Variation”. */
  sentence = g_strdup_printf (redo ? _ ("Redone: %s.") : _ ("Undone: %s."), _ (edit->name));
  boards_page_model_stop_speech (self->page);
  boards_page_model_speak (self->page, sentence);
  boards_game_model_speak_last_move (self->page);
}

static void
boards_annotation_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsAnnotationModel *self = BOARDS_ANNOTATION_MODEL (object);
  BoardsNode *node = boards_annotation_model_get_node (self);

  switch (id)
    {
    case PROP_MODIFIED:
      g_value_set_boolean (value, boards_annotation_model_is_modified (self));
      break;
    case PROP_CAN_UNDO:
    case PROP_CAN_REDO:
      g_value_set_boolean (value,
                           boards_edit_history_peek (boards_annotation_model_get_history (self),
                                                     id == PROP_CAN_REDO) != NULL);
      break;
    case PROP_HAS_MOVE:
      g_value_set_boolean (value, node->parent != NULL);
      break;
    case PROP_IN_VARIATION:
      g_value_set_boolean (value, boards_node_find_variation (node) != NULL);
      break;
    case PROP_TRYING:
      g_value_set_boolean (value, self->n_tried > 0);
      break;
    case PROP_HAS_SHAPES:
      g_value_set_boolean (value, boards_annotation_model_has_shapes (self));
      break;
    case PROP_COMMENT:
      g_value_take_string (value, boards_annotation_model_dup_comment (self));
      break;
    case PROP_PREFACE:
      g_value_set_boolean (value, self->preface);
      break;
    case PROP_MARK:
      g_value_set_string (value, boards_annotation_model_get_glyph (self, BOARDS_GLYPH_MARK));
      break;
    case PROP_EVALUATION:
      g_value_set_string (value, boards_annotation_model_get_glyph (self, BOARDS_GLYPH_EVALUATION));
      break;
    case PROP_COLOR:
      g_value_set_uint (value, self->color);
      break;
    case PROP_DRAWING:
      g_value_set_boolean (value, self->drawing);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_annotation_model_set_property (GObject *object,
                                      guint id,
                                      const GValue *value,
                                      GParamSpec *pspec)
{
  BoardsAnnotationModel *self = BOARDS_ANNOTATION_MODEL (object);

  switch (id)
    {
    case PROP_COMMENT:
      boards_annotation_model_set_comment (self, g_value_get_string (value));
      break;
    case PROP_PREFACE:
      self->preface = g_value_get_boolean (value) && boards_annotation_model_check_move (self);
      self->typing = FALSE;
      break;
    case PROP_MARK:
      boards_annotation_model_set_glyph (self, BOARDS_GLYPH_MARK, g_value_get_string (value));
      break;
    case PROP_EVALUATION:
      boards_annotation_model_set_glyph (self, BOARDS_GLYPH_EVALUATION, g_value_get_string (value));
      break;
    case PROP_COLOR:
      boards_annotation_model_set_color (self, g_value_get_uint (value));
      break;
    case PROP_DRAWING:
      boards_annotation_model_set_drawing (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  boards_notify_changes (self);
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
  const GParamFlags readable = BOARDS_PARAM_READABLE;
  const GParamFlags writable = BOARDS_PARAM_WRITABLE;

  object_class->get_property = boards_annotation_model_get_property;
  object_class->set_property = boards_annotation_model_set_property;
  object_class->finalize = boards_annotation_model_finalize;

  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_MOVE] = g_param_spec_boolean ("has-move", NULL, NULL, FALSE, readable);
  properties[PROP_IN_VARIATION] =
      g_param_spec_boolean ("in-variation", NULL, NULL, FALSE, readable);
  properties[PROP_TRYING] = g_param_spec_boolean ("trying", NULL, NULL, FALSE, readable);
  properties[PROP_HAS_SHAPES] = g_param_spec_boolean ("has-shapes", NULL, NULL, FALSE, readable);
  properties[PROP_COMMENT] = g_param_spec_string ("comment", NULL, NULL, "", writable);
  properties[PROP_PREFACE] = g_param_spec_boolean ("preface", NULL, NULL, FALSE, writable);
  properties[PROP_MARK] = g_param_spec_string ("mark", NULL, NULL, "", writable);
  properties[PROP_EVALUATION] = g_param_spec_string ("evaluation", NULL, NULL, "", writable);
  properties[PROP_COLOR] =
      g_param_spec_uint ("color", NULL, NULL, 0, BOARDS_SHAPE_BLUE, BOARDS_SHAPE_GREEN, writable);
  properties[PROP_DRAWING] = g_param_spec_boolean ("drawing", NULL, NULL, FALSE, writable);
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
  const GCallback reset = G_CALLBACK (on_cursor_moved);

  self->page = page;
  self->games = g_ptr_array_ref (games);
  g_signal_connect_object (page, "moved", reset, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "jumped", reset, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "notify::game", reset, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "updated", G_CALLBACK (boards_notify_changes), self,
                           G_CONNECT_SWAPPED);
  return self;
}

BoardsGameModel *
boards_annotation_model_get_page (BoardsAnnotationModel *self)
{
  return self->page;
}

BoardsGame *
boards_annotation_model_get_game (BoardsAnnotationModel *self)
{
  return boards_game_model_get_game (self->page);
}

BoardsNode *
boards_annotation_model_get_node (BoardsAnnotationModel *self)
{
  return boards_game_get_node (boards_annotation_model_get_game (self));
}

gboolean
boards_annotation_model_check_move (BoardsAnnotationModel *self)
{
  if (boards_annotation_model_get_node (self)->parent != NULL)
    return TRUE;

  boards_board_model_say (self->page, _ ("First go to a move."));
  return FALSE;
}

BoardsEdit *
boards_annotation_model_begin (BoardsAnnotationModel *self, const char *name)
{
  boards_edit_history_keep (boards_annotation_model_get_history (self), self->n_tried);
  self->n_tried = 0;
  self->typing = FALSE;
  return boards_edit_new (boards_game_get_record (boards_annotation_model_get_game (self)),
                          boards_annotation_model_get_node (self), name);
}

gboolean
boards_annotation_model_commit (BoardsAnnotationModel *self, BoardsEdit *edit, GError **error)
{
  const BoardsNode *old_end = edit->end;
  g_autoptr (GError) refusal = NULL;

  if (edit->changes->len == 0)
    {
      boards_edit_free (edit);
      boards_page_model_update (self->page);
      return FALSE;
    }

  if (boards_edit_history_commit (boards_annotation_model_get_history (self), edit, self->typing,
                                  &refusal))
    {
      show_edit (self, boards_edit_history_peek (boards_annotation_model_get_history (self), FALSE),
                 old_end);
      return TRUE;
    }

  if (error != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else
    boards_board_model_say (self->page, refusal->message);
  return FALSE;
}

gboolean
boards_annotation_model_is_modified (BoardsAnnotationModel *self)
{
  for (guint i = 0; i < self->games->len; i++)
    if (boards_edit_history_is_modified (get_history_of (self, self->games->pdata[i])))
      return TRUE;

  return FALSE;
}

void
boards_annotation_model_mark_saved (BoardsAnnotationModel *self, const GPtrArray *records)
{
  g_return_if_fail (records == NULL || records->len == self->games->len);

  self->typing = FALSE;
  self->n_tried = 0;
  for (guint i = 0; i < self->games->len; i++)
    boards_edit_history_set_saved (get_history_of (self, self->games->pdata[i]),
                                   records != NULL ? records->pdata[i] : NULL);
  boards_page_model_update (self->page);
}

void
boards_annotation_model_undo (BoardsAnnotationModel *self)
{
  if (self->n_tried > 0)
    boards_annotation_model_drop_line (self);
  else
    step (self, FALSE);
}

void
boards_annotation_model_redo (BoardsAnnotationModel *self)
{
  step (self, TRUE);
}

gboolean
boards_annotation_model_cancel (BoardsAnnotationModel *self)
{
  if (self->has_draft)
    {
      boards_annotation_model_preview_shape (self, NULL);
      boards_page_model_speak (self->page, _ ("Nothing was drawn."));
    }
  else if (self->replaced != NULL)
    {
      boards_game_go_to_node (boards_annotation_model_get_game (self), self->replaced);
      boards_page_model_speak (self->page, _ ("The move was not replaced."));
    }
  else if (self->drawing)
    g_object_set (self, "drawing", FALSE, NULL);
  else if (self->n_tried > 0)
    boards_annotation_model_drop_line (self);
  else
    return FALSE;

  return TRUE;
}
