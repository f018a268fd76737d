/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-solution-model.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-homework-addition.h"
#include "boards-homework-reader.h"
#include "boards-wording.h"

/* The longest line that ends on the solver's move */
#define MAX_PLIES (BOARDS_MAX_LINE - 1)

struct _BoardsSolutionModel
{
  BoardsGameModel parent_instance;

  char *task;
  GCancellable *checking; /* While the puzzle is being made */
};

enum
{
  PROP_TASK = 1,
  PROP_CAN_UNDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsSolutionModel, boards_solution_model, BOARDS_TYPE_GAME_MODEL)

static void
stop_checking (gpointer model)
{
  BoardsSolutionModel *self = BOARDS_SOLUTION_MODEL (model);

  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
}

static const char *
get_advice (BoardsSolutionModel *self)
{
  BoardsGame *game = boards_game_model_get_game (self);

  if (self->checking != NULL)
    return _ ("Finding the solutions…");
  if (boards_game_get_record (game)->root->next == NULL)
    return _ ("Play the solution for both sides. With no move, the Robot finds it.");
  if (boards_game_get_ply (game) == MAX_PLIES)
    return _ ("A solution cannot be longer.");
  return _ ("For another right move or another defence, step back and play it.");
}

static gboolean
boards_solution_model_can_move (BoardsGameModel *model)
{
  BoardsGame *game = boards_game_model_get_game (model);

  return boards_game_get_outcome (game).result == BOARDS_RESULT_NONE &&
         boards_game_get_ply (game) < MAX_PLIES;
}

static void
boards_solution_model_move (BoardsGameModel *model, const BoardsMove *move)
{
  BoardsGame *game = boards_game_model_get_game (model);
  BoardsNode *parent = boards_game_get_node (game);

  /* The mark says that it is right, whatever the engine thinks of it. */
  if (boards_node_find (parent, move) == NULL && boards_game_get_ply (game) % 2 == 0 &&
      (parent->next != NULL || parent->parent == NULL))
    boards_node_add (parent, move)->marks = g_strdup ("!");
  boards_game_play (game, move, NULL);
}

static void
boards_solution_model_position_changed (BoardsGameModel *model)
{
  stop_checking (model);
}

static void
boards_solution_model_introduce_game (BoardsGameModel *model)
{
  boards_page_model_speak (model, get_advice (BOARDS_SOLUTION_MODEL (model)));
}

static BoardsStatus
boards_solution_model_dup_status (BoardsBoardModel *model)
{
  BoardsRules *rules = boards_page_model_get_rules (model);
  BoardsSide turn = boards_board_model_get_position (model)->turn;
  const char *result = boards_name_result (
      rules, boards_game_get_outcome (boards_game_model_get_game (model)).result);
  g_autofree char *art = boards_art_name_side (rules, turn);

  return boards_status_make (
      art, result != NULL ? result : _ (boards_rules_get_info (rules)->turn_texts[turn]),
      get_advice (BOARDS_SOLUTION_MODEL (model)));
}

static char *
boards_solution_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Enter the Solution"));
}

static void
boards_solution_model_hide (BoardsPageModel *page)
{
  stop_checking (page);
}

static void
boards_solution_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TASK)
    g_value_set_string (value, BOARDS_SOLUTION_MODEL (object)->task);
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, boards_game_get_ply (boards_game_model_get_game (object)) > 0);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_solution_model_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  BoardsSolutionModel *self = BOARDS_SOLUTION_MODEL (object);

  if (id != PROP_TASK)
    {
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
      return;
    }

  g_free (self->task);
  self->task = g_value_dup_string (value);
  boards_notify_changes (self);
}

static void
boards_solution_model_finalize (GObject *object)
{
  stop_checking (object);
  g_free (BOARDS_SOLUTION_MODEL (object)->task);

  G_OBJECT_CLASS (boards_solution_model_parent_class)->finalize (object);
}

static void
boards_solution_model_class_init (BoardsSolutionModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);

  object_class->get_property = boards_solution_model_get_property;
  object_class->set_property = boards_solution_model_set_property;
  object_class->finalize = boards_solution_model_finalize;
  page_class->dup_title = boards_solution_model_dup_title;
  page_class->hide = boards_solution_model_hide;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_solution_model_dup_status;
  game_class->can_move = boards_solution_model_can_move;
  game_class->move = boards_solution_model_move;
  game_class->position_changed = boards_solution_model_position_changed;
  game_class->introduce_game = boards_solution_model_introduce_game;

  properties[PROP_TASK] = g_param_spec_string ("task", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_solution_model_init (BoardsSolutionModel *self)
{
  self->task = g_strdup ("");
}

BoardsSolutionModel *
boards_solution_model_new (BoardsNavigator *navigator, const BoardsRoute *route)
{
  BoardsSolutionModel *self = boards_page_model_new (BOARDS_TYPE_SOLUTION_MODEL, navigator);
  g_autoptr (BoardsGame) game = boards_game_new (route->rules, route->position);

  boards_game_model_set_game (self, game, route->position->turn);
  boards_game_model_keep_typing (self);
  boards_board_model_set_flipped (BOARDS_BOARD_MODEL (self), route->flipped);
  return self;
}

void
boards_solution_model_undo (BoardsSolutionModel *self)
{
  BoardsGame *game = boards_game_model_get_game (self);
  BoardsNode *node = boards_game_get_node (game);

  g_return_if_fail (node->parent != NULL);

  boards_node_unlink (node);
  boards_game_get_record (game)->result = BOARDS_RESULT_NONE;
  boards_game_reload (game, node->parent);
  boards_node_free (node);
  boards_page_model_speak (self, _ ("The change was undone."));
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  BoardsHomeworkItem *item = boards_homework_item_import_finish (result, &error);
  g_autoptr (GPtrArray) items =
      g_ptr_array_new_with_free_func ((GDestroyNotify) boards_homework_item_unref);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_checking (data);
  if (item == NULL)
    {
      boards_board_model_say (
          data, _ ("The Robot finds no move that is clearly best. Play the solution yourself."));
      return;
    }

  g_ptr_array_add (items, item);
  boards_page_model_update (data);
  boards_add_to_homework (boards_page_model_get_navigator (data), items);
}

void
boards_solution_model_accept (BoardsSolutionModel *self)
{
  BoardsRecord *record;

  g_return_if_fail (BOARDS_IS_SOLUTION_MODEL (self));

  if (self->checking != NULL)
    return;

  record = boards_game_get_record (boards_game_model_get_game (self));
  boards_record_set_tag (record, BOARDS_TAG_TASK, self->task);
  self->checking = g_cancellable_new ();
  boards_homework_item_import_async (record, self->checking, on_checked, self);
  boards_page_model_update (self);
}
