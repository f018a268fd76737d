/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-entry-list.h"

#include "boards-file-entry.h"

struct _BoardsEntryList
{
  GObject parent_instance;

  GPtrArray *entries;
};

static void list_model_iface_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsEntryList,
                               boards_entry_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_iface_init))

static GType
get_item_type (GListModel *list)
{
  return BOARDS_TYPE_FILE_ENTRY;
}

static guint
get_n_items (GListModel *list)
{
  return BOARDS_ENTRY_LIST (list)->entries->len;
}

static gpointer
get_item (GListModel *list, guint index)
{
  const GPtrArray *entries = BOARDS_ENTRY_LIST (list)->entries;

  return index < entries->len ? g_object_ref (entries->pdata[index]) : NULL;
}

static void
list_model_iface_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
boards_entry_list_finalize (GObject *object)
{
  g_ptr_array_unref (BOARDS_ENTRY_LIST (object)->entries);

  G_OBJECT_CLASS (boards_entry_list_parent_class)->finalize (object);
}

static void
boards_entry_list_class_init (BoardsEntryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_entry_list_finalize;
}

static void
boards_entry_list_init (BoardsEntryList *self)
{
}

GListModel *
boards_entry_list_new_take (GPtrArray *entries)
{
  BoardsEntryList *self = g_object_new (BOARDS_TYPE_ENTRY_LIST, NULL);

  self->entries = entries;
  return G_LIST_MODEL (self);
}
