/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-document-model.h"

#include "boards-backup.h"
#include "boards-entry-text.h"
#include "boards-game-order.h"
#include "boards-loader.h"
#include "boards-unsaved-work.h"
#include "boards-wording.h"

struct _BoardsDocumentModel
{
  GObject parent_instance;

  BoardsBoardModel *page;
  BoardsAnnotationModel *annotation;
  BoardsBackup *backup; /* NULL before the first change */
  gboolean discarded;

  BoardsFileLink *link;   /* Or NULL */
  BoardsGameOrder *order; /* Or NULL */
  char *name;             /* Of where the game came from, for as long as it has no link to a file */
  char *diagnostics;

  /* While the file of a recovered game is being read */
  GFile *recovered_file;
  GPtrArray *recovered_digests;
  GCancellable *cancellable;

  GQueue saves; /* Of GTask. The first is under way, unless that file is being read. */
  gboolean leaves_to_next;
};

typedef struct
{
  BoardsDocumentModel *self;
  BoardsSaveKind kind;
  GPtrArray *records;
} Save;

G_DEFINE_FINAL_TYPE (BoardsDocumentModel, boards_document_model, G_TYPE_OBJECT)

static void start_save (BoardsDocumentModel *self);

static BoardsNavigator *
get_navigator (BoardsDocumentModel *self)
{
  return boards_page_model_get_navigator (self->page);
}

static GPtrArray *
dup_records (BoardsDocumentModel *self)
{
  return BOARDS_BOARD_MODEL_GET_CLASS (self->page)->dup_records (self->page);
}

static char *
write_backup (BoardsDocumentModel *self)
{
  g_autoptr (GPtrArray) records = dup_records (self);

  if (self->link == NULL)
    return boards_unsaved_game_write (records, self->recovered_file, self->recovered_digests);
  return boards_unsaved_game_write (records, boards_file_link_get_file (self->link),
                                    self->link->digests);
}

static void
update_backup (BoardsDocumentModel *self)
{
  if (self->backup == NULL)
    self->backup =
        boards_backup_new (get_navigator (self), boards_page_model_get_rules (self->page));

  boards_backup_set_text (
      self->backup, boards_document_model_has_unsaved_work (self) ? write_backup (self) : NULL);
  if (!boards_page_model_is_shown (self->page))
    boards_backup_flush (self->backup);
  boards_page_model_update (self->page);
}

static void
on_edited (BoardsDocumentModel *self)
{
  self->discarded = FALSE;
  update_backup (self);
}

static void
read_diagnostics (BoardsDocumentModel *self)
{
  BoardsFileEntry *entry = boards_file_link_get_entry (self->link, 0);
  g_autoptr (BoardsParsedGame) parsed = entry != NULL && boards_file_entry_has_diagnostics (entry)
                                            ? boards_file_entry_read (entry)
                                            : NULL;

  g_free (self->diagnostics);
  self->diagnostics = parsed != NULL ? boards_entry_text_list_diagnostics (parsed) : NULL;
}

static void
set_order (BoardsDocumentModel *self, const BoardsRoute *route)
{
  g_clear_object (&self->order);
  if (route->entry == NULL)
    return;

  self->order = boards_game_order_new (route);
  g_signal_connect_object (self->order, "changed", G_CALLBACK (boards_page_model_update),
                           self->page, G_CONNECT_SWAPPED);
}

/* Takes the link. A game that stays in its collection keeps the order of its list. */
static void
set_link (BoardsDocumentModel *self, BoardsFileLink *link)
{
  gboolean keeps_order = self->order != NULL && link->collection == self->link->collection;

  g_clear_pointer (&self->link, boards_file_link_free);
  self->link = link;
  if (!keeps_order)
    set_order (self, &(BoardsRoute){ .entry = boards_file_link_get_entry (link, 0),
                                     .collection = link->collection });
  read_diagnostics (self);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_clear_pointer (&save->records, g_ptr_array_unref);
  g_free (save);
}

/* What waits behind a save that was cancelled or has failed would only ask again. */
static void
end_saves (BoardsDocumentModel *self, gboolean saved)
{
  GQueue ended = G_QUEUE_INIT;

  do
    g_queue_push_tail (&ended, g_queue_pop_head (&self->saves));
  while (!saved && self->saves.length > 0);

  start_save (self);
  while (ended.length > 0)
    {
      g_autoptr (GTask) task = g_queue_pop_head (&ended);

      g_task_return_boolean (task, saved);
    }
}

static void
on_saved (GObject *navigator, GAsyncResult *result, gpointer task)
{
  const Save *save = g_task_get_task_data (task);
  BoardsDocumentModel *self = save->self;
  g_autoptr (BoardsFileLink) link = boards_save_finish (result);
  gboolean saved = link != NULL;

  if (saved && (save->kind != BOARDS_SAVE_ADD || boards_file_link_get_file (self->link) == NULL))
    {
      set_link (self, g_steal_pointer (&link));
      boards_annotation_model_mark_saved (self->annotation, save->records);
      update_backup (self);
    }
  end_saves (self, saved);
}

static void
start_save (BoardsDocumentModel *self)
{
  GTask *task = g_queue_peek_head (&self->saves);
  Save *save;

  if (task == NULL || self->recovered_file != NULL)
    return;

  save = g_task_get_task_data (task);
  save->records = dup_records (self);
  boards_save_async (get_navigator (self), save->kind, save->records, self->link, on_saved, task);
}

static void
on_recovered_file_read (GObject *loader, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsCollection) loaded =
      boards_loader_load_finish (BOARDS_LOADER (loader), result, &error);
  BoardsDocumentModel *self = data;
  BoardsCollection *open;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  open = boards_navigator_find_collection (get_navigator (self), self->recovered_file);
  if (loaded != NULL)
    set_link (self, boards_file_link_new_for_digests (open != NULL ? open : loaded,
                                                      self->recovered_digests));
  else
    boards_navigator_show_open_error (get_navigator (self), self->name, error->message);

  g_clear_pointer (&self->name, g_free);
  g_clear_object (&self->recovered_file);
  g_clear_pointer (&self->recovered_digests, g_ptr_array_unref);
  boards_page_model_update (self->page);
  start_save (self);
}

static void
on_leaving_confirmed (GObject *navigator, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsDocumentModel) self = data;
  g_autoptr (BoardsPageModel) page = BOARDS_PAGE_MODEL (self->page);

  if (boards_confirm_leaving_finish (result) && self->order != NULL)
    boards_game_order_open_neighbor (self->order, self->leaves_to_next, page);
}

static void
boards_document_model_finalize (GObject *object)
{
  BoardsDocumentModel *self = BOARDS_DOCUMENT_MODEL (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_object (&self->recovered_file);
  g_clear_pointer (&self->recovered_digests, g_ptr_array_unref);
  g_clear_pointer (&self->link, boards_file_link_free);
  g_clear_object (&self->order);
  g_clear_object (&self->backup);
  g_object_unref (self->annotation);
  g_free (self->name);
  g_free (self->diagnostics);

  G_OBJECT_CLASS (boards_document_model_parent_class)->finalize (object);
}

static void
boards_document_model_class_init (BoardsDocumentModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_document_model_finalize;
}

static void
boards_document_model_init (BoardsDocumentModel *self)
{
  self->cancellable = g_cancellable_new ();
}

BoardsDocumentModel *
boards_document_model_new (BoardsBoardModel *page, BoardsAnnotationModel *annotation)
{
  BoardsDocumentModel *self = g_object_new (BOARDS_TYPE_DOCUMENT_MODEL, NULL);

  self->page = page;
  self->annotation = g_object_ref (annotation);
  g_signal_connect_object (annotation, "changed", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  return self;
}

void
boards_document_model_follow_route (BoardsDocumentModel *self, const BoardsRoute *route)
{
  g_return_if_fail (BOARDS_IS_DOCUMENT_MODEL (self) && self->link == NULL);

  self->name = g_strdup (route->text);
  if (route->collection == NULL)
    return;

  self->link = boards_file_link_new (route->collection);
  if (route->entry != NULL)
    boards_file_link_add (self->link, route->entry);
  set_order (self, route);
  read_diagnostics (self);
}

void
boards_document_model_recover (BoardsDocumentModel *self, const BoardsUnsavedGame *game)
{
  g_autoptr (BoardsLoader) loader = NULL;

  g_return_if_fail (BOARDS_IS_DOCUMENT_MODEL (self) && self->link == NULL && self->backup == NULL);

  self->backup = boards_backup_new_for_name (get_navigator (self), game->name);
  if (game->file != NULL)
    {
      self->name = boards_name_file (game->file);
      self->recovered_file = g_object_ref (game->file);
      self->recovered_digests = g_ptr_array_ref (game->digests);
      loader = boards_loader_new_for_file (game->file, NULL);
      boards_loader_load_async (loader, self->cancellable, on_recovered_file_read, self);
    }
  boards_annotation_model_mark_saved (self->annotation, NULL);
}

BoardsCollection *
boards_document_model_get_collection (BoardsDocumentModel *self)
{
  return self->link != NULL ? self->link->collection : NULL;
}

const char *
boards_document_model_get_diagnostics (BoardsDocumentModel *self)
{
  return self->diagnostics;
}

const char *
boards_document_model_get_name (BoardsDocumentModel *self)
{
  return boards_file_link_get_file (self->link) != NULL
             ? boards_collection_get_name (self->link->collection)
             : self->name;
}

gboolean
boards_document_model_has_unsaved_work (BoardsDocumentModel *self)
{
  return !self->discarded && boards_annotation_model_is_modified (self->annotation);
}

void
boards_document_model_save_async (BoardsDocumentModel *self,
                                  BoardsSaveKind kind,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  GTask *task;
  Save *save;

  g_return_if_fail (BOARDS_IS_DOCUMENT_MODEL (self));

  save = g_new (Save, 1);
  *save = (Save){ self, kind };
  task = g_task_new (self->page, NULL, callback, user_data);
  g_task_set_task_data (task, save, save_free);
  g_queue_push_tail (&self->saves, task);
  if (self->saves.length == 1)
    start_save (self);
}

void
boards_document_model_discard (BoardsDocumentModel *self)
{
  self->discarded = TRUE;
  update_backup (self);
}

gboolean
boards_document_model_has_games (BoardsDocumentModel *self)
{
  return self->order != NULL && g_list_model_get_n_items (G_LIST_MODEL (self->link->collection)) >
                                    self->link->entries->len;
}

gboolean
boards_document_model_has_neighbor (BoardsDocumentModel *self, gboolean next)
{
  return boards_document_model_has_games (self) &&
         boards_game_order_has_neighbor (self->order, next);
}

void
boards_document_model_open_neighbor (BoardsDocumentModel *self, gboolean next)
{
  BoardsPageModel *page = BOARDS_PAGE_MODEL (self->page);

  if (!boards_document_model_has_neighbor (self, next))
    return;

  self->leaves_to_next = next;
  if (boards_document_model_has_unsaved_work (self))
    boards_confirm_leaving_async (get_navigator (self), g_object_ref (page), on_leaving_confirmed,
                                  g_object_ref (self));
  else
    boards_game_order_open_neighbor (self->order, next, page);
}

void
boards_document_model_hide (BoardsDocumentModel *self)
{
  if (self->backup != NULL)
    boards_backup_flush (self->backup);
}

void
boards_document_model_change_language (BoardsDocumentModel *self)
{
  read_diagnostics (self);
}
