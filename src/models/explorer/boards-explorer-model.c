/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-explorer-model.h"

#include <glib/gi18n.h>

#include "boards-explorer-text.h"

struct _BoardsExplorerModel
{
  GObject parent_instance;

  BoardsGameModel *page;
  BoardsCollection *collection;
  gboolean active;
  gboolean has_chosen;
  BoardsExplorerSource chosen;

  GListModel *history; /* NULL until it has been listed, and again when it changes */
  GCancellable *searching;
  BoardsPosition sought;

  /* The last search that ended */
  GArray *moves;
  BoardsPosition position;
  guint n_games;
  gboolean in_file;
};

enum
{
  PROP_ACTIVE = 1,
  PROP_SOURCE,
  PROP_HAS_FILE,
  PROP_SUMMARY,
  PROP_MOVES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsExplorerModel, boards_explorer_model, G_TYPE_OBJECT)

static void search (BoardsExplorerModel *self);

static BoardsRules *
get_rules (BoardsExplorerModel *self)
{
  return boards_page_model_get_rules (self->page);
}

static const BoardsPosition *
get_position_in_view (BoardsExplorerModel *self)
{
  return boards_board_model_get_position (BOARDS_BOARD_MODEL (self->page));
}

static BoardsExplorerSource
get_source (BoardsExplorerModel *self)
{
  if (self->collection == NULL)
    return BOARDS_EXPLORER_HISTORY;
  if (self->has_chosen)
    return self->chosen;

  return g_list_model_get_n_items (G_LIST_MODEL (self->collection)) > 1 ? BOARDS_EXPLORER_FILE
                                                                        : BOARDS_EXPLORER_HISTORY;
}

static char *
summarize (BoardsExplorerModel *self)
{
  return self->moves != NULL ? boards_explorer_text_count_games (self->n_games, self->in_file)
                             : NULL;
}

/* Searching */

static void
stop_search (BoardsExplorerModel *self)
{
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
}

static void
on_explored (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsExploration) exploration = boards_explore_finish (result, NULL);
  BoardsExplorerModel *self = data;
  GArray *old;
  g_autofree char *summary = NULL;
  g_autofree char *moves = NULL;

  if (exploration == NULL)
    return;

  g_clear_object (&self->searching);
  /* It is freed afterwards, so that the new array has another address and counts as a change. */
  old = self->moves;
  self->moves = boards_exploration_list_moves (exploration);
  g_clear_pointer (&old, g_array_unref);
  self->position = self->sought;
  self->n_games = boards_exploration_get_n_games (exploration);
  self->in_file = get_source (self) == BOARDS_EXPLORER_FILE;
  boards_notify_changes (self);

  summary = summarize (self);
  moves = boards_explorer_text_list_moves (get_rules (self), &self->position, self->moves);
  boards_page_model_speak (self->page, summary);
  boards_page_model_speak (self->page, moves);
}

static void
on_history_listed (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  GListModel *history =
      boards_store_list_history_finish (BOARDS_STORE (store), result, NULL, &error);
  BoardsExplorerModel *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (history == NULL)
    {
      boards_page_model_show_message (self->page, error->message, NULL);
      history = G_LIST_MODEL (g_list_store_new (BOARDS_TYPE_HISTORY_ENTRY));
    }

  self->history = history;
  search (self);
}

static void
on_history_changed (BoardsExplorerModel *self)
{
  g_clear_object (&self->history);
  if (get_source (self) == BOARDS_EXPLORER_HISTORY)
    search (self);
}

static void
list_history (BoardsExplorerModel *self)
{
  BoardsStore *store = boards_autosave_get_store (
      boards_navigator_get_autosave (boards_page_model_get_navigator (self->page)));

  g_signal_handlers_disconnect_by_data (store, self);
  g_signal_connect_object (store, "history-changed", G_CALLBACK (on_history_changed), self,
                           G_CONNECT_SWAPPED);
  boards_store_list_history_async (store, self->searching, on_history_listed, self);
}

static void
search (BoardsExplorerModel *self)
{
  GListModel *games =
      get_source (self) == BOARDS_EXPLORER_FILE ? G_LIST_MODEL (self->collection) : self->history;

  stop_search (self);
  if (self->active)
    {
      self->searching = g_cancellable_new ();
      self->sought = *get_position_in_view (self);

      if (games != NULL)
        boards_explore_async (games, get_rules (self), &self->sought, self->searching, on_explored,
                              self);
      else
        list_history (self);
    }

  boards_notify_changes (self);
}

/* Returns FALSE if the page's file is the one that it was. */
static gboolean
follow_collection (BoardsExplorerModel *self)
{
  BoardsCollection *collection = boards_page_model_get_collection (self->page);

  if (collection == self->collection)
    return FALSE;

  if (self->collection != NULL)
    g_signal_handlers_disconnect_by_data (self->collection, self);
  g_set_object (&self->collection, collection);
  if (collection != NULL)
    g_signal_connect_object (collection, "items-changed", G_CALLBACK (search), self,
                             G_CONNECT_SWAPPED);
  return TRUE;
}

static void
on_page_updated (BoardsExplorerModel *self)
{
  if (follow_collection (self) ||
      (self->active && !boards_position_same (&self->sought, get_position_in_view (self))))
    search (self);
  else
    boards_notify_changes (self);
}

/* The object */

static void
boards_explorer_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsExplorerModel *self = BOARDS_EXPLORER_MODEL (object);

  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, self->active);
  else if (id == PROP_SOURCE)
    g_value_set_uint (value, get_source (self));
  else if (id == PROP_HAS_FILE)
    g_value_set_boolean (value, self->collection != NULL);
  else if (id == PROP_SUMMARY)
    g_value_take_string (value, summarize (self));
  else if (id == PROP_MOVES)
    g_value_set_pointer (value, self->moves);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
set_source (BoardsExplorerModel *self, BoardsExplorerSource source)
{
  self->has_chosen = TRUE;
  self->chosen = source;
  search (self);
}

static void
boards_explorer_model_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    boards_explorer_model_set_active (BOARDS_EXPLORER_MODEL (object), g_value_get_boolean (value));
  else if (id == PROP_SOURCE)
    set_source (BOARDS_EXPLORER_MODEL (object), g_value_get_uint (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_explorer_model_finalize (GObject *object)
{
  BoardsExplorerModel *self = BOARDS_EXPLORER_MODEL (object);

  stop_search (self);
  g_clear_object (&self->collection);
  g_clear_object (&self->history);
  g_clear_pointer (&self->moves, g_array_unref);

  G_OBJECT_CLASS (boards_explorer_model_parent_class)->finalize (object);
}

static void
boards_explorer_model_class_init (BoardsExplorerModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_explorer_model_get_property;
  object_class->set_property = boards_explorer_model_set_property;
  object_class->finalize = boards_explorer_model_finalize;

  properties[PROP_ACTIVE] =
      g_param_spec_boolean ("active", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  properties[PROP_SOURCE] =
      g_param_spec_uint ("source", NULL, NULL, BOARDS_EXPLORER_FILE, BOARDS_EXPLORER_HISTORY,
                         BOARDS_EXPLORER_HISTORY, BOARDS_PARAM_WRITABLE);
  properties[PROP_HAS_FILE] =
      g_param_spec_boolean ("has-file", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_MOVES] = g_param_spec_pointer ("moves", NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_explorer_model_init (BoardsExplorerModel *self)
{
}

/* A widget may keep this model for longer than its page, and no search may end after that. */
static void
on_page_gone (gpointer data, GClosure *closure)
{
  g_autoptr (BoardsExplorerModel) self = data;

  self->active = FALSE;
  stop_search (self);
}

BoardsExplorerModel *
boards_explorer_model_new (BoardsGameModel *page)
{
  BoardsExplorerModel *self;

  g_return_val_if_fail (BOARDS_IS_GAME_MODEL (page), NULL);

  self = g_object_new (BOARDS_TYPE_EXPLORER_MODEL, NULL);
  self->page = page;
  g_signal_connect_data (page, "updated", G_CALLBACK (on_page_updated), g_object_ref (self),
                         on_page_gone, G_CONNECT_SWAPPED);
  return self;
}

gboolean
boards_explorer_model_get_active (BoardsExplorerModel *self)
{
  return self->active;
}

void
boards_explorer_model_set_active (BoardsExplorerModel *self, gboolean active)
{
  GArray *old;

  g_return_if_fail (BOARDS_IS_EXPLORER_MODEL (self));

  if (active == self->active)
    return;

  self->active = active;
  old = g_steal_pointer (&self->moves);
  search (self);
  boards_page_model_speak (self->page, active ? _ ("Moves Played") : _ ("Moves Played is hidden."));
  boards_page_model_update (self->page);
  g_clear_pointer (&old, g_array_unref);
}

gboolean
boards_explorer_model_is_working (BoardsExplorerModel *self)
{
  return self->searching != NULL;
}

guint
boards_explorer_model_get_n_moves (BoardsExplorerModel *self)
{
  return self->moves != NULL ? self->moves->len : 0;
}

static const BoardsPlayedMove *
get_move (BoardsExplorerModel *self, guint index)
{
  return &g_array_index (self->moves, BoardsPlayedMove, index);
}

const BoardsScore *
boards_explorer_model_get_score (BoardsExplorerModel *self, guint index)
{
  g_return_val_if_fail (index < boards_explorer_model_get_n_moves (self), NULL);

  return &get_move (self, index)->score;
}

char *
boards_explorer_model_name_move (BoardsExplorerModel *self, guint index)
{
  g_return_val_if_fail (index < boards_explorer_model_get_n_moves (self), NULL);

  return boards_rules_format_move (get_rules (self), &self->position, &get_move (self, index)->move,
                                   BOARDS_NOTATION_DISPLAY);
}

char *
boards_explorer_model_describe_move (BoardsExplorerModel *self, guint index)
{
  g_return_val_if_fail (index < boards_explorer_model_get_n_moves (self), NULL);

  return boards_explorer_text_describe_move (get_rules (self), &self->position,
                                             get_move (self, index));
}

void
boards_explorer_model_play (BoardsExplorerModel *self, guint index)
{
  gboolean can_move;

  g_return_if_fail (BOARDS_IS_EXPLORER_MODEL (self));

  if (index >= boards_explorer_model_get_n_moves (self) ||
      !boards_position_same (&self->position, get_position_in_view (self)))
    return;

  g_object_get (self->page, "can-move", &can_move, NULL);
  if (can_move)
    boards_game_model_move (self->page, &get_move (self, index)->move);
  else
    boards_game_model_refuse_input (self->page);
}

void
boards_explorer_model_list_games (BoardsExplorerModel *self)
{
  g_return_if_fail (BOARDS_IS_EXPLORER_MODEL (self));

  if (self->collection == NULL)
    {
      boards_page_model_show_message (self->page, _ ("This game is not in a file."), NULL);
      return;
    }

  boards_navigator_open (boards_page_model_get_navigator (self->page),
                         &(BoardsRoute){ BOARDS_ROUTE_COLLECTION, .collection = self->collection,
                                         .rules = get_rules (self),
                                         .position = get_position_in_view (self) });
}

void
boards_explorer_model_focus_board (BoardsExplorerModel *self)
{
  g_return_if_fail (BOARDS_IS_EXPLORER_MODEL (self));

  boards_page_model_request_focus (self->page);
}
