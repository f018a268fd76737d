/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game.h"

#include <glib/gi18n-lib.h>

#include "boards-enums.h"

struct _BoardsGame
{
  GObject parent_instance;

  BoardsRecord *record;
  gboolean solo;

  /* The line. The first node is the root, so there is one ply fewer than nodes and positions. */
  GPtrArray *nodes;
  GArray *positions;
  GPtrArray *plies;

  guint ply;
};

/* The values of the properties, to compare before and after a change */
typedef struct
{
  guint ply;
  BoardsSide turn;
  BoardsResult result;
} PropertyValues;

enum
{
  PROP_PLY = 1,
  PROP_TURN,
  PROP_RESULT,
  N_PROPS
};

enum
{
  MOVED,
  JUMPED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsGame,
                               boards_game,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return BOARDS_TYPE_PLY;
}

static guint
get_n_items (GListModel *model)
{
  return BOARDS_GAME (model)->plies->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  GPtrArray *plies = BOARDS_GAME (model)->plies;

  return index < plies->len ? g_object_ref (plies->pdata[index]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
line_is_main (BoardsGame *self)
{
  return self->nodes->pdata[self->plies->len] == boards_record_get_end (self->record);
}

static BoardsOutcome
get_rules_outcome (BoardsGame *self, guint ply)
{
  return boards_rules_get_outcome (self->record->rules, boards_game_get_history (self), ply + 1);
}

/* The record's result overrides the rules, as a file may go on past a draw or end by a ruling. */
static BoardsOutcome
get_outcome_at (BoardsGame *self, guint ply)
{
  BoardsOutcome outcome = { BOARDS_RESULT_NONE, BOARDS_ENDING_NONE };
  BoardsEnding declared;

  if (ply < self->plies->len)
    return outcome;

  outcome = get_rules_outcome (self, ply);
  if (self->record->result == BOARDS_RESULT_NONE || self->record->result == outcome.result ||
      !line_is_main (self))
    return outcome;

  declared = boards_ending_parse (boards_record_get_tag (self->record, BOARDS_TAG_ENDING));

  return (BoardsOutcome){ self->record->result,
                          declared >= BOARDS_ENDING_RESIGNATION ? declared : BOARDS_ENDING_NONE };
}

static void
shorten_line (BoardsGame *self, guint n_plies)
{
  g_ptr_array_set_size (self->nodes, n_plies + 1);
  g_array_set_size (self->positions, n_plies + 1);
  g_ptr_array_set_size (self->plies, n_plies);
}

static void
extend_line (BoardsGame *self, BoardsNode *node)
{
  BoardsPosition position = *boards_game_get_final_position (self);

  g_ptr_array_add (self->plies, boards_ply_new (self->record->rules, &position, &node->move));
  if (self->solo)
    boards_rules_apply_solo (self->record->rules, &position, &node->move);
  else
    boards_rules_apply (self->record->rules, &position, &node->move);
  g_array_append_val (self->positions, position);
  g_ptr_array_add (self->nodes, node);
}

/* Makes the line run through `node` to the end of its branch. Returns how many plies stay. */
static guint
select_branch (BoardsGame *self, BoardsNode *node)
{
  g_autoptr (GPtrArray) branch = g_ptr_array_new ();
  guint shared = boards_node_get_depth (node);
  BoardsNode *ancestor = node;

  for (; shared >= self->nodes->len || self->nodes->pdata[shared] != ancestor; shared--)
    {
      g_ptr_array_add (branch, ancestor);
      ancestor = ancestor->parent;
    }

  if (branch->len == 0)
    return self->plies->len;

  shorten_line (self, shared);
  for (guint i = branch->len; i > 0; i--)
    extend_line (self, branch->pdata[i - 1]);
  for (node = node->next; node != NULL; node = node->next)
    extend_line (self, node);

  return shared;
}

static PropertyValues
get_property_values (BoardsGame *self)
{
  return (PropertyValues){ self->ply, boards_game_get_position (self)->turn,
                           boards_game_get_outcome (self).result };
}

static void
notify_changes (BoardsGame *self, PropertyValues before)
{
  PropertyValues now = get_property_values (self);

  if (now.ply != before.ply)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLY]);
  if (now.turn != before.turn)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TURN]);
  if (now.result != before.result)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RESULT]);
}

static void
emit_line_changed (BoardsGame *self, guint kept, guint n_before, gboolean one_forward)
{
  if (kept < n_before || kept < self->plies->len)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, n_before - kept,
                                self->plies->len - kept);

  if (one_forward)
    g_signal_emit (self, signals[MOVED], 0, boards_game_get_last_ply (self));
  else
    g_signal_emit (self, signals[JUMPED], 0);
}

static void
move_cursor (BoardsGame *self, BoardsNode *node, gboolean update_result, PropertyValues before)
{
  gboolean one_forward = node->parent == boards_game_get_node (self);
  guint n_before = self->plies->len;
  guint kept;

  if (node == boards_game_get_node (self))
    return;

  kept = select_branch (self, node);
  self->ply = boards_node_get_depth (node);
  if (update_result && line_is_main (self))
    self->record->result = get_rules_outcome (self, self->ply).result;

  emit_line_changed (self, kept, n_before, one_forward);
  notify_changes (self, before);
}

static void
boards_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PropertyValues now = get_property_values (BOARDS_GAME (object));

  switch (id)
    {
    case PROP_PLY:
      g_value_set_uint (value, now.ply);
      break;
    case PROP_TURN:
      g_value_set_enum (value, now.turn);
      break;
    case PROP_RESULT:
      g_value_set_enum (value, now.result);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_game_finalize (GObject *object)
{
  BoardsGame *self = BOARDS_GAME (object);

  g_ptr_array_unref (self->nodes);
  g_array_unref (self->positions);
  g_ptr_array_unref (self->plies);
  boards_record_free (self->record);

  G_OBJECT_CLASS (boards_game_parent_class)->finalize (object);
}

static void
boards_game_class_init (BoardsGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = boards_game_get_property;
  object_class->finalize = boards_game_finalize;

  properties[PROP_PLY] = g_param_spec_uint ("ply", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_TURN] =
      g_param_spec_enum ("turn", NULL, NULL, BOARDS_TYPE_SIDE, BOARDS_WHITE, flags);
  properties[PROP_RESULT] =
      g_param_spec_enum ("result", NULL, NULL, BOARDS_TYPE_RESULT, BOARDS_RESULT_NONE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = g_signal_new ("moved", BOARDS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, BOARDS_TYPE_PLY);
  signals[JUMPED] = g_signal_new ("jumped", BOARDS_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
boards_game_init (BoardsGame *self)
{
  self->nodes = g_ptr_array_new ();
  self->positions = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  self->plies = g_ptr_array_new_with_free_func (g_object_unref);
}

BoardsGame *
boards_game_new (BoardsRules *rules, const BoardsPosition *start)
{
  return boards_game_new_for_record (boards_record_new (rules, start));
}

BoardsGame *
boards_game_new_solo (BoardsRules *rules, const BoardsPosition *start)
{
  BoardsGame *self = boards_game_new (rules, start);

  self->solo = TRUE;
  return self;
}

BoardsGame *
boards_game_new_for_record (BoardsRecord *record)
{
  BoardsGame *self = g_object_new (BOARDS_TYPE_GAME, NULL);

  self->record = record;
  g_ptr_array_add (self->nodes, record->root);
  g_array_append_val (self->positions, record->start);

  for (BoardsNode *node = record->root->next; node != NULL; node = node->next)
    extend_line (self, node);
  self->ply = self->plies->len;

  return self;
}

BoardsRules *
boards_game_get_rules (BoardsGame *self)
{
  return self->record->rules;
}

BoardsRecord *
boards_game_get_record (BoardsGame *self)
{
  return self->record;
}

guint
boards_game_get_ply (BoardsGame *self)
{
  return self->ply;
}

BoardsNode *
boards_game_get_node (BoardsGame *self)
{
  return self->nodes->pdata[self->ply];
}

const BoardsPosition *
boards_game_get_position (BoardsGame *self)
{
  return boards_game_get_history (self) + self->ply;
}

BoardsPly *
boards_game_get_last_ply (BoardsGame *self)
{
  return self->ply > 0 ? self->plies->pdata[self->ply - 1] : NULL;
}

BoardsOutcome
boards_game_get_outcome (BoardsGame *self)
{
  return get_outcome_at (self, self->ply);
}

guint
boards_game_get_n_plies (BoardsGame *self)
{
  return self->plies->len;
}

const BoardsPosition *
boards_game_get_history (BoardsGame *self)
{
  return &g_array_index (self->positions, BoardsPosition, 0);
}

const BoardsPosition *
boards_game_get_final_position (BoardsGame *self)
{
  return boards_game_get_history (self) + self->plies->len;
}

BoardsOutcome
boards_game_get_final_outcome (BoardsGame *self)
{
  return get_outcome_at (self, self->plies->len);
}

gboolean
boards_game_play (BoardsGame *self, const BoardsMove *move, GError **error)
{
  PropertyValues before = get_property_values (self);
  BoardsNode *parent = boards_game_get_node (self);
  BoardsNode *known = boards_node_find (parent, move);
  BoardsMoveList legal;

  if (known != NULL)
    {
      move_cursor (self, known, FALSE, before);
      return TRUE;
    }

  boards_rules_list_moves (self->record->rules, boards_game_get_position (self), &legal);
  for (guint i = 0; i < legal.length; i++)
    if (boards_move_equal (&legal.moves[i], move))
      {
        move_cursor (self, boards_node_add (parent, &legal.moves[i]),
                     self->record->result == BOARDS_RESULT_NONE, before);
        return TRUE;
      }

  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_ILLEGAL_MOVE,
                       _ ("That move cannot be played now."));
  return FALSE;
}

void
boards_game_truncate (BoardsGame *self, guint n_plies)
{
  PropertyValues before = get_property_values (self);
  guint n_removed;

  g_return_if_fail (n_plies <= self->plies->len);

  n_removed = self->plies->len - n_plies;
  if (line_is_main (self))
    {
      self->record->result = BOARDS_RESULT_NONE;
      boards_record_set_tag (self->record, BOARDS_TAG_ENDING, NULL);
    }

  if (n_removed > 0)
    {
      boards_node_unlink (self->nodes->pdata[n_plies + 1]);
      boards_node_free (self->nodes->pdata[n_plies + 1]);
    }
  shorten_line (self, n_plies);
  self->ply = n_plies;

  if (n_removed > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), n_plies, n_removed, 0);
  g_signal_emit (self, signals[JUMPED], 0);
  notify_changes (self, before);
}

void
boards_game_declare (BoardsGame *self, BoardsOutcome outcome)
{
  PropertyValues before = get_property_values (self);

  g_return_if_fail (outcome.ending >= BOARDS_ENDING_RESIGNATION);

  self->record->result = outcome.result;
  boards_record_set_tag (self->record, BOARDS_TAG_ENDING, boards_ending_to_string (outcome.ending));
  notify_changes (self, before);
}

void
boards_game_go_to_ply (BoardsGame *self, guint ply)
{
  boards_game_go_to_node (self, self->nodes->pdata[MIN (ply, self->plies->len)]);
}

void
boards_game_go_to_node (BoardsGame *self, BoardsNode *node)
{
  move_cursor (self, node, FALSE, get_property_values (self));
}

void
boards_game_reload (BoardsGame *self, BoardsNode *node)
{
  gboolean one_forward = node->parent == boards_game_get_node (self);
  guint n_before = self->plies->len;
  guint kept;

  /* Only the plies that lead to `node` are sure to be in the record still. */
  self->ply = boards_node_get_depth (node);
  shorten_line (self, MIN (self->ply, n_before));
  kept = select_branch (self, node);
  for (node = self->nodes->pdata[self->plies->len]; node->next != NULL; node = node->next)
    extend_line (self, node->next);

  emit_line_changed (self, kept, n_before, one_forward);
  for (guint id = PROP_PLY; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}
