/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-history-model.h"

#include <glib/gi18n.h>

#include "boards-history-summary.h"

struct _BoardsHistoryModel
{
  BoardsPageModel parent_instance;

  BoardsStore *store;
  GCancellable *listing;
  GListStore *entries;
  guint n_deleted;
};

enum
{
  PROP_ENTRIES = 1,
  PROP_CAN_RESTORE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsHistoryModel, boards_history_model, BOARDS_TYPE_PAGE_MODEL)

static char *
boards_history_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("History"));
}

static void
on_listed (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  guint n_deleted;
  g_autoptr (GListModel) entries =
      boards_store_list_history_finish (BOARDS_STORE (store), result, &n_deleted, &error);
  BoardsHistoryModel *self = data;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean is_first;

  if (entries == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        boards_navigator_show_open_error (boards_page_model_get_navigator (self), _ ("History"),
                                          error->message);
      return;
    }

  is_first = self->entries == NULL;
  if (is_first)
    self->entries = g_list_store_new (BOARDS_TYPE_HISTORY_ENTRY);
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    g_ptr_array_add (items, g_list_model_get_item (entries, i));
  g_list_store_splice (self->entries, 0, g_list_model_get_n_items (G_LIST_MODEL (self->entries)),
                       items->pdata, items->len);
  self->n_deleted = n_deleted;
  boards_page_model_update (self);
  if (is_first)
    boards_page_model_request_focus (self);
}

static void
stop_listing (BoardsPageModel *page)
{
  g_cancellable_cancel (BOARDS_HISTORY_MODEL (page)->listing);
  g_clear_object (&BOARDS_HISTORY_MODEL (page)->listing);
}

static void
start_listing (BoardsPageModel *page)
{
  BoardsHistoryModel *self = BOARDS_HISTORY_MODEL (page);

  stop_listing (page);
  if (!boards_page_model_is_shown (self))
    return;

  self->listing = g_cancellable_new ();
  boards_store_list_history_async (self->store, self->listing, on_listed, self);
}

static void
on_written (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsPageModel) page = data;
  g_autoptr (GError) error = NULL;

  if (boards_store_write_finish (BOARDS_STORE (store), result, &error))
    return;

  boards_navigator_show_message (boards_page_model_get_navigator (page), error->message);
  start_listing (page);
}

static void
boards_history_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENTRIES)
    g_value_set_object (value, BOARDS_HISTORY_MODEL (object)->entries);
  else if (id == PROP_CAN_RESTORE)
    g_value_set_boolean (value, BOARDS_HISTORY_MODEL (object)->n_deleted > 0);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_history_model_finalize (GObject *object)
{
  stop_listing (BOARDS_PAGE_MODEL (object));
  g_clear_object (&BOARDS_HISTORY_MODEL (object)->entries);

  G_OBJECT_CLASS (boards_history_model_parent_class)->finalize (object);
}

static void
boards_history_model_class_init (BoardsHistoryModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_history_model_get_property;
  object_class->finalize = boards_history_model_finalize;
  page_class->dup_title = boards_history_model_dup_title;
  page_class->show = start_listing;
  page_class->hide = stop_listing;
  /* The errors of damaged entries are translated as they are read. */
  page_class->change_language = start_listing;

  properties[PROP_ENTRIES] =
      g_param_spec_object ("entries", NULL, NULL, G_TYPE_LIST_MODEL, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_RESTORE] =
      g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_history_model_init (BoardsHistoryModel *self)
{
}

BoardsHistoryModel *
boards_history_model_new (BoardsNavigator *navigator)
{
  BoardsHistoryModel *self = boards_page_model_new (BOARDS_TYPE_HISTORY_MODEL, navigator);

  self->store = boards_autosave_get_store (boards_navigator_get_autosave (navigator));
  g_signal_connect_object (self->store, "history-changed", G_CALLBACK (start_listing), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
boards_history_model_open (BoardsHistoryModel *self, BoardsHistoryEntry *entry)
{
  g_autoptr (BoardsMatchData) match = NULL;
  BoardsRoute route;

  if (entry == NULL)
    return;

  /* As any other file, a damaged one opens as far as it goes. */
  match = boards_history_read (entry, NULL);
  route = (BoardsRoute){ match != NULL ? BOARDS_ROUTE_REPLAY : BOARDS_ROUTE_FILE,
                         .rounds = boards_history_entry_get_rounds (entry),
                         .file = boards_history_entry_get_file (entry) };
  boards_navigator_open (boards_page_model_get_navigator (self), &route);
}

void
boards_history_model_continue (BoardsHistoryModel *self, BoardsHistoryEntry *entry)
{
  g_return_if_fail (BOARDS_IS_HISTORY_MODEL (self));

  if (entry != NULL && boards_history_can_continue (entry))
    boards_navigator_open (
        boards_page_model_get_navigator (self),
        &(BoardsRoute){ BOARDS_ROUTE_RESUME, .rounds = boards_history_entry_get_rounds (entry) });
}

void
boards_history_model_save (BoardsHistoryModel *self, BoardsHistoryEntry *entry)
{
  if (entry == NULL)
    return;

  if (boards_history_entry_get_rounds (entry) != NULL)
    boards_navigator_save (boards_page_model_get_navigator (self),
                           boards_history_entry_get_rounds (entry));
  else
    boards_page_model_show_message (self, boards_history_entry_get_error (entry)->message, NULL);
}

void
boards_history_model_delete (BoardsHistoryModel *self, BoardsHistoryEntry *entry)
{
  guint position;

  if (entry == NULL || !g_list_store_find (self->entries, entry, &position))
    return;

  /* A list that is being read would still have the entry. */
  stop_listing (BOARDS_PAGE_MODEL (self));
  boards_store_delete_async (self->store, entry, on_written, g_object_ref (self));
  self->n_deleted++;
  boards_page_model_set_cursor (self, position);
  g_list_store_remove (self->entries, position);
  boards_page_model_update (self);
  boards_page_model_request_focus (self);
  boards_page_model_stop_speech (self);
  boards_page_model_show_message (self, _ ("The game was deleted. Ctrl+Z brings it back."),
                                  "history.undo");
}

void
boards_history_model_restore (BoardsHistoryModel *self)
{
  g_return_if_fail (self->n_deleted > 0);

  stop_listing (BOARDS_PAGE_MODEL (self));
  boards_store_restore_async (self->store, on_written, g_object_ref (self));
  self->n_deleted--;
  boards_page_model_update (self);
  boards_page_model_show_message (self, _ ("The game is back in the history."), NULL);
}
