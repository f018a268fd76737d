/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-found-games.h"

struct _BoardsFoundGames
{
  GObject parent_instance;

  BoardsCollection *collection;
  GPtrArray *entries;
  GHashTable *selected; /* A set of some of the entries */
};

static guint selection_changed_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsFoundGames,
                               boards_found_games,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *list)
{
  return BOARDS_TYPE_FILE_ENTRY;
}

static guint
get_n_items (GListModel *list)
{
  return BOARDS_FOUND_GAMES (list)->entries->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  BoardsFileEntry *entry = boards_found_games_get (BOARDS_FOUND_GAMES (list), position);

  return entry != NULL ? g_object_ref (entry) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
boards_found_games_finalize (GObject *object)
{
  BoardsFoundGames *self = BOARDS_FOUND_GAMES (object);

  g_hash_table_unref (self->selected);
  g_ptr_array_unref (self->entries);
  g_object_unref (self->collection);

  G_OBJECT_CLASS (boards_found_games_parent_class)->finalize (object);
}

static void
boards_found_games_class_init (BoardsFoundGamesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_found_games_finalize;

  selection_changed_signal = g_signal_new ("selection-changed", BOARDS_TYPE_FOUND_GAMES,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_found_games_init (BoardsFoundGames *self)
{
  self->selected = g_hash_table_new (NULL, NULL);
}

GPtrArray *
boards_list_entries (GListModel *list)
{
  guint n_entries = g_list_model_get_n_items (list);
  GPtrArray *entries = g_ptr_array_new_full (n_entries, g_object_unref);

  for (guint i = 0; i < n_entries; i++)
    g_ptr_array_add (entries, g_list_model_get_item (list, i));
  return entries;
}

BoardsFoundGames *
boards_found_games_new (BoardsCollection *collection)
{
  BoardsFoundGames *self;

  g_return_val_if_fail (BOARDS_IS_COLLECTION (collection), NULL);

  self = g_object_new (BOARDS_TYPE_FOUND_GAMES, NULL);
  self->collection = g_object_ref (collection);
  self->entries = boards_list_entries (G_LIST_MODEL (collection));
  return self;
}

/* A game that was saved has a new entry, and one that was deleted has none. */
static BoardsFileEntry *
get_latest (BoardsFoundGames *self, BoardsFileEntry *entry)
{
  return boards_collection_get_neighbor (self->collection, entry, 0);
}

void
boards_found_games_replace (BoardsFoundGames *self, GListModel *entries)
{
  g_autoptr (GPtrArray) old = self->entries;
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  guint n_selected = g_hash_table_size (self->selected);

  for (guint i = 0; i < old->len; i++)
    if (boards_found_games_is_selected (self, i))
      g_hash_table_add (wanted, get_latest (self, old->pdata[i]));

  g_hash_table_remove_all (self->selected);
  self->entries = boards_list_entries (entries);
  for (guint i = 0; i < self->entries->len; i++)
    if (g_hash_table_contains (wanted, self->entries->pdata[i]))
      g_hash_table_add (self->selected, self->entries->pdata[i]);

  g_list_model_items_changed (G_LIST_MODEL (self), 0, old->len, self->entries->len);
  if (g_hash_table_size (self->selected) != n_selected)
    g_signal_emit (self, selection_changed_signal, 0);
}

guint
boards_found_games_follow (BoardsFoundGames *self, guint position, GListModel *entries)
{
  g_autoptr (GPtrArray) next = boards_list_entries (entries);
  g_autoptr (GHashTable) is_next = g_hash_table_new (NULL, NULL);
  BoardsFileEntry *nearest = NULL;
  guint place = 0;

  for (guint i = 0; i < next->len; i++)
    g_hash_table_add (is_next, next->pdata[i]);

  /* The first at or after `position`, or else the last before it. */
  for (guint i = 0; i < self->entries->len; i++)
    {
      BoardsFileEntry *entry = get_latest (self, self->entries->pdata[i]);

      if (!g_hash_table_contains (is_next, entry))
        continue;
      nearest = entry;
      if (i >= position)
        break;
    }

  return g_ptr_array_find (next, nearest, &place) ? place : 0;
}

BoardsFileEntry *
boards_found_games_get (BoardsFoundGames *self, guint position)
{
  return position < self->entries->len ? self->entries->pdata[position] : NULL;
}

gboolean
boards_found_games_is_selected (BoardsFoundGames *self, guint position)
{
  return g_hash_table_contains (self->selected, boards_found_games_get (self, position));
}

guint
boards_found_games_count_selected (BoardsFoundGames *self)
{
  return g_hash_table_size (self->selected);
}

GPtrArray *
boards_found_games_dup_selected (BoardsFoundGames *self)
{
  GPtrArray *selected = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->entries->len; i++)
    if (boards_found_games_is_selected (self, i))
      g_ptr_array_add (selected, g_object_ref (self->entries->pdata[i]));
  return selected;
}

void
boards_found_games_select (BoardsFoundGames *self, BoardsSelectFunc func, gpointer data)
{
  gboolean has_changed = FALSE;

  g_return_if_fail (BOARDS_IS_FOUND_GAMES (self));

  for (guint i = 0; i < self->entries->len; i++)
    if (func (i, boards_found_games_is_selected (self, i), data))
      has_changed |= g_hash_table_add (self->selected, self->entries->pdata[i]);
    else
      has_changed |= g_hash_table_remove (self->selected, self->entries->pdata[i]);

  if (has_changed)
    g_signal_emit (self, selection_changed_signal, 0);
}

static gboolean
select_alike (guint position, gboolean is_selected, gpointer selected)
{
  return *(gboolean *) selected;
}

void
boards_found_games_select_all (BoardsFoundGames *self, gboolean selected)
{
  boards_found_games_select (self, select_alike, &selected);
}
