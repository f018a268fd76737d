/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-selection.h"

struct _BoardsGameSelection
{
  GObject parent_instance;

  BoardsFoundGames *games;
};

typedef struct
{
  GtkBitset *selected;
  GtkBitset *mask;
} Change;

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsGameSelection,
                               boards_game_selection,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                          selection_model_init))

static GType
get_item_type (GListModel *list)
{
  return BOARDS_TYPE_FILE_ENTRY;
}

static guint
get_n_items (GListModel *list)
{
  return g_list_model_get_n_items (G_LIST_MODEL (BOARDS_GAME_SELECTION (list)->games));
}

static gpointer
get_item (GListModel *list, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (BOARDS_GAME_SELECTION (list)->games), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  return boards_found_games_is_selected (BOARDS_GAME_SELECTION (model)->games, position);
}

static gboolean
apply_change (guint position, gboolean was_selected, gpointer data)
{
  const Change *change = data;

  return gtk_bitset_contains (change->mask, position)
             ? gtk_bitset_contains (change->selected, position)
             : was_selected;
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  boards_found_games_select (BOARDS_GAME_SELECTION (model)->games, apply_change,
                             &(Change){ selected, mask });
  return TRUE;
}

static gboolean
select_item (GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
  return unselect_rest || gtk_selection_model_select_range (model, position, 1, FALSE);
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->select_item = select_item;
  iface->set_selection = set_selection;
}

static void
on_selection_changed (GtkSelectionModel *model)
{
  guint n_items = get_n_items (G_LIST_MODEL (model));

  if (n_items > 0)
    gtk_selection_model_selection_changed (model, 0, n_items);
}

static void
boards_game_selection_finalize (GObject *object)
{
  g_object_unref (BOARDS_GAME_SELECTION (object)->games);

  G_OBJECT_CLASS (boards_game_selection_parent_class)->finalize (object);
}

static void
boards_game_selection_class_init (BoardsGameSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_game_selection_finalize;
}

static void
boards_game_selection_init (BoardsGameSelection *self)
{
}

BoardsGameSelection *
boards_game_selection_new (BoardsFoundGames *games)
{
  BoardsGameSelection *self;

  g_return_val_if_fail (BOARDS_IS_FOUND_GAMES (games), NULL);

  self = g_object_new (BOARDS_TYPE_GAME_SELECTION, NULL);
  self->games = g_object_ref (games);
  g_signal_connect_object (games, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (games, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
