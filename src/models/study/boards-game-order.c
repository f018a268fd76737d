/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-order.h"

#include "boards-board-model.h"

#define NONE G_MAXUINT

struct _BoardsGameOrder
{
  GObject parent_instance;

  BoardsCollection *collection;
  BoardsFileEntry *entry;
  char *name;
  GListModel *entries;
  BoardsPageModel *list; /* Weak */

  guint place;
  guint neighbors[2]; /* The places of the previous and the next game, or NONE */
};

G_DEFINE_FINAL_TYPE (BoardsGameOrder, boards_game_order, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
is_own_place (BoardsGameOrder *self, guint place)
{
  g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (self->entries, place);
  BoardsFileEntry *own = boards_collection_get_neighbor (self->collection, self->entry, 0);

  return entry != NULL && own != NULL &&
         boards_collection_get_neighbor (self->collection, entry, 0) == own;
}

static gboolean
find_own_place (BoardsGameOrder *self)
{
  if (is_own_place (self, self->place))
    return TRUE;

  for (guint i = 0; i < g_list_model_get_n_items (self->entries); i++)
    if (is_own_place (self, i))
      {
        self->place = i;
        return TRUE;
      }
  return FALSE;
}

/* The first game that can be opened from `place` on. Before the first place comes NONE. */
static guint
find_readable (BoardsGameOrder *self, guint place, gboolean next)
{
  for (; place < g_list_model_get_n_items (self->entries); place = next ? place + 1 : place - 1)
    {
      g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (self->entries, place);

      if (boards_file_entry_get_rules (entry) != NULL)
        return place;
    }
  return NONE;
}

static void
find_neighbors (BoardsGameOrder *self)
{
  gboolean is_listed = find_own_place (self);
  guint place = MIN (self->place, g_list_model_get_n_items (self->entries));

  self->neighbors[FALSE] = find_readable (self, place - 1, FALSE);
  self->neighbors[TRUE] = find_readable (self, is_listed ? place + 1 : place, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
boards_game_order_finalize (GObject *object)
{
  BoardsGameOrder *self = BOARDS_GAME_ORDER (object);

  g_clear_weak_pointer (&self->list);
  g_object_unref (self->entries);
  g_object_unref (self->entry);
  g_object_unref (self->collection);
  g_free (self->name);

  G_OBJECT_CLASS (boards_game_order_parent_class)->finalize (object);
}

static void
boards_game_order_class_init (BoardsGameOrderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_game_order_finalize;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_GAME_ORDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_game_order_init (BoardsGameOrder *self)
{
}

BoardsGameOrder *
boards_game_order_new (const BoardsRoute *route)
{
  BoardsGameOrder *self;

  g_return_val_if_fail (route->collection != NULL && route->entry != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_GAME_ORDER, NULL);
  self->collection = g_object_ref (route->collection);
  self->entry = g_object_ref (route->entry);
  self->name = g_strdup (route->text);
  self->entries =
      g_object_ref (route->order != NULL ? route->order : G_LIST_MODEL (route->collection));
  self->place = route->list != NULL ? boards_page_model_get_cursor (route->list) : 0;
  g_set_weak_pointer (&self->list, route->list);

  g_signal_connect_object (self->entries, "items-changed", G_CALLBACK (find_neighbors), self,
                           G_CONNECT_SWAPPED);
  find_neighbors (self);
  return self;
}

gboolean
boards_game_order_has_neighbor (BoardsGameOrder *self, gboolean next)
{
  return self->neighbors[next != FALSE] != NONE;
}

void
boards_game_order_open_neighbor (BoardsGameOrder *self, gboolean next, BoardsPageModel *page)
{
  guint place = self->neighbors[next != FALSE];
  g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (self->entries, place);

  if (entry == NULL)
    return;

  if (self->list != NULL)
    boards_page_model_set_cursor (self->list, place);
  boards_navigator_open (
      boards_page_model_get_navigator (page),
      &(BoardsRoute){ BOARDS_ROUTE_FILE_ENTRY,
                      .flipped = boards_board_model_get_flipped (BOARDS_BOARD_MODEL (page)),
                      .entry = entry, .collection = self->collection, .order = self->entries,
                      .list = self->list, .text = self->name, .replaced = page });
}
