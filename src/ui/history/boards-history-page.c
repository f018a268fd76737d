/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-history-page.h"

#include <glib/gi18n.h>

#include "boards-file-dialogs.h"
#include "boards-game-list.h"
#include "boards-history-summary.h"
#include "boards-keys.h"
#include "boards-open.h"
#include "boards-replay.h"
#include "boards-save.h"

struct _BoardsHistoryPage
{
  BoardsPage parent_instance;

  BoardsStore *store;
  BoardsGameList *list;
  GListStore *entries; /* NULL until they have been listed */
  GCancellable *listing;
  GPtrArray *deleted; /* Of BoardsHistoryEntry, the latest last */
};

G_DEFINE_FINAL_TYPE (BoardsHistoryPage, boards_history_page, BOARDS_TYPE_PAGE)

static BoardsHistoryEntry *
get_focused_entry (BoardsHistoryPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? boards_game_list_find_item (self->list, gtk_root_get_focus (root)) : NULL;
}

/* Listing */

/* Rows come and go under the focus, which has to stay at its place. */
static void
show_entries (BoardsHistoryPage *self, GListModel *entries)
{
  BoardsHistoryEntry *focused = get_focused_entry (self);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean first = self->entries == NULL;
  gboolean was_empty = first || g_list_model_get_n_items (G_LIST_MODEL (self->entries)) == 0;
  guint position;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    g_ptr_array_add (items, g_list_model_get_item (entries, i));

  if (first)
    self->entries = g_list_store_new (BOARDS_TYPE_HISTORY_ENTRY);
  if (focused != NULL && g_list_store_find (self->entries, focused, &position))
    boards_game_list_set_focus_position (self->list, position);

  g_list_store_splice (self->entries, 0, g_list_model_get_n_items (G_LIST_MODEL (self->entries)),
                       items->pdata, items->len);
  if (first)
    boards_game_list_set_model (self->list, G_LIST_MODEL (self->entries));
  if (focused != NULL || was_empty)
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
on_listed (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsHistoryPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GListModel) entries =
      boards_store_list_history_finish (BOARDS_STORE (store), result, NULL, &error);

  if (entries != NULL)
    show_entries (self, entries);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    boards_tell_cannot_open (boards_window_of (self), _ ("History"), error->message);
}

static void
stop_listing (BoardsHistoryPage *self)
{
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
}

static void
refresh (BoardsHistoryPage *self)
{
  stop_listing (self);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  self->listing = g_cancellable_new ();
  boards_store_list_history_async (self->store, self->listing, on_listed, g_object_ref (self));
}

/* Deleting */

static void
on_written (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsHistoryPage) self = data;
  g_autoptr (GError) error = NULL;

  if (boards_store_write_finish (BOARDS_STORE (store), result, &error) ||
      gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  boards_window_notify (boards_window_of (self), error->message);
  refresh (self);
}

static void
restore_entry (BoardsHistoryPage *self)
{
  g_autoptr (BoardsHistoryEntry) entry = NULL;

  if (self->deleted->len == 0)
    return;

  entry = g_ptr_array_steal_index (self->deleted, self->deleted->len - 1);
  boards_store_restore_async (self->store, on_written, g_object_ref (self));
}

static void
delete_entry (BoardsHistoryPage *self, BoardsHistoryEntry *entry)
{
  AdwToast *toast;
  guint position;

  if (entry == NULL || !g_list_store_find (self->entries, entry, &position))
    return;

  stop_listing (self);
  g_ptr_array_add (self->deleted, g_object_ref (entry));
  boards_store_delete_async (self->store, entry, on_written, g_object_ref (self));

  g_list_store_remove (self->entries, position);
  boards_game_list_set_focus_position (self->list, position);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));

  toast = adw_toast_new ("");
  adw_toast_set_button_label (toast, _ ("Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (restore_entry), self,
                           G_CONNECT_SWAPPED);
  boards_page_tie_toast (BOARDS_PAGE (self), toast);
  boards_window_add_toast (boards_window_of (self), toast,
                           _ ("The game was deleted. Ctrl+Z brings it back."));
}

/* Rows */

static void
save_entry (BoardsHistoryPage *self, BoardsHistoryEntry *entry)
{
  if (entry == NULL)
    return;

  if (boards_history_entry_get_rounds (entry) != NULL)
    boards_save_records (boards_window_of (self), boards_history_entry_get_rounds (entry));
  else
    boards_window_notify (boards_window_of (self), boards_history_entry_get_error (entry)->message);
}

static void
on_chosen (BoardsHistoryPage *self, BoardsHistoryEntry *entry)
{
  BoardsPage *page = boards_replay_new (entry, 0, NULL);

  /* As any other file, a damaged one opens as far as it goes. */
  if (page != NULL)
    boards_window_push (boards_window_of (self), page);
  else
    boards_open_file (boards_window_of (self), boards_history_entry_get_file (entry));
}

static void
on_save_clicked (BoardsHistoryPage *self, GtkWidget *button)
{
  save_entry (self, boards_game_list_find_item (self->list, button));
}

static void
on_delete_clicked (BoardsHistoryPage *self, GtkWidget *button)
{
  delete_entry (self, boards_game_list_find_item (self->list, button));
}

static void
on_setup (BoardsHistoryPage *self, BoardsGameRow *row)
{
  g_signal_connect_swapped (
      boards_game_row_add_button (row, "document-save-symbolic", _ ("Save As")), "clicked",
      G_CALLBACK (on_save_clicked), self);
  g_signal_connect_swapped (boards_game_row_add_button (row, "user-trash-symbolic", _ ("Delete")),
                            "clicked", G_CALLBACK (on_delete_clicked), self);
}

static void
on_bind (BoardsGameList *list, BoardsGameRow *row, BoardsHistoryEntry *entry)
{
  boards_history_fill_row (entry, row);
}

/* Page */

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  save_entry (BOARDS_HISTORY_PAGE (widget), get_focused_entry (BOARDS_HISTORY_PAGE (widget)));
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  delete_entry (BOARDS_HISTORY_PAGE (widget), get_focused_entry (BOARDS_HISTORY_PAGE (widget)));
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (BOARDS_HISTORY_PAGE (widget)->deleted->len > 0)
    boards_window_notify (boards_window_of (widget), _ ("Undone."));

  restore_entry (BOARDS_HISTORY_PAGE (widget));
}

static gboolean
boards_history_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_HISTORY_PAGE (widget)->list)) ||
         GTK_WIDGET_CLASS (boards_history_page_parent_class)->grab_focus (widget);
}

static void
boards_history_page_finalize (GObject *object)
{
  BoardsHistoryPage *self = BOARDS_HISTORY_PAGE (object);

  g_clear_object (&self->listing);
  g_clear_object (&self->entries);
  g_object_unref (self->store);
  g_ptr_array_unref (self->deleted);

  G_OBJECT_CLASS (boards_history_page_parent_class)->finalize (object);
}

static void
boards_history_page_class_init (BoardsHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "history.save", save_action, GDK_KEY_s, GDK_CONTROL_MASK },
    { "history.delete", delete_action, GDK_KEY_Delete },
    { "history.undo", undo_action, GDK_KEY_z, GDK_CONTROL_MASK },
  };

  G_OBJECT_CLASS (klass)->finalize = boards_history_page_finalize;
  widget_class->grab_focus = boards_history_page_grab_focus;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
}

static void
boards_history_page_init (BoardsHistoryPage *self)
{
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
  self->list = BOARDS_GAME_LIST (
      boards_game_list_new (_ ("History"), "boards-history-symbolic", _ ("No Games Yet")));
  g_object_set (self, "title", _ ("History"), "content", self->list, NULL);

  g_signal_connect_swapped (self->list, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect (self->list, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  g_signal_connect (self, "notify::root", G_CALLBACK (refresh), NULL);
}

BoardsPage *
boards_history_page_new (BoardsStore *store)
{
  BoardsHistoryPage *self = g_object_new (BOARDS_TYPE_HISTORY_PAGE, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "history-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return BOARDS_PAGE (self);
}
