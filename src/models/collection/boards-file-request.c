/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-file-request.h"

#include <glib/gi18n.h>

#include "boards-found-games.h"
#include "boards-loader.h"
#include "boards-registry.h"
#include "boards-save-questions.h"
#include "boards-wording.h"
#include "boards-writer.h"

typedef enum
{
  DELETE,
  RESTORE,
  ADD,
  EXPORT,
  EXPORT_FLAT,
} Kind;

/* An object, so that a question can keep it. Each step that is waited for holds a reference. */
#define BOARDS_TYPE_FILE_REQUEST (boards_file_request_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFileRequest, boards_file_request, BOARDS, FILE_REQUEST, GObject)

struct _BoardsFileRequest
{
  GObject parent_instance;

  Kind kind;
  BoardsPageModel *page;
  BoardsNavigator *navigator; /* The page's */
  BoardsCollection *collection;
  GPtrArray *entries;
  char *file_name; /* Of the file that is written */
};

G_DEFINE_FINAL_TYPE (BoardsFileRequest, boards_file_request, G_TYPE_OBJECT)

static void change (BoardsFileRequest *self, BoardsConflict conflict);

static void
boards_file_request_finalize (GObject *object)
{
  BoardsFileRequest *self = BOARDS_FILE_REQUEST (object);

  g_object_unref (self->page);
  g_object_unref (self->collection);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_free (self->file_name);

  G_OBJECT_CLASS (boards_file_request_parent_class)->finalize (object);
}

static void
boards_file_request_class_init (BoardsFileRequestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_file_request_finalize;
}

static void
boards_file_request_init (BoardsFileRequest *self)
{
}

static BoardsFileRequest *
request_new (Kind kind, gpointer page, BoardsCollection *collection, GPtrArray *entries)
{
  BoardsFileRequest *self = g_object_new (BOARDS_TYPE_FILE_REQUEST, NULL);

  self->kind = kind;
  self->page = g_object_ref (page);
  self->navigator = boards_page_model_get_navigator (page);
  self->collection = g_object_ref (collection);
  self->entries = entries != NULL ? g_ptr_array_ref (entries) : NULL;
  g_object_get (page, "title", &self->file_name, NULL);
  return self;
}

static char *
describe_success (BoardsFileRequest *self)
{
  guint count = self->entries != NULL ? self->entries->len : 0;

  switch (self->kind)
    {
    case DELETE:
      return g_strdup_printf (ngettext ("%u game was deleted. Ctrl+Z brings it back.",
                                        "%u games were deleted. Ctrl+Z brings them back.", count),
                              count);
    case RESTORE:
      return g_strdup (_ ("What was deleted is back."));
    case ADD:
      return g_strdup_printf (ngettext ("%u game was added.", "%u games were added.", count),
                              count);
    default:
      return g_strdup_printf (_ ("Saved as “%s”."), self->file_name);
    }
}

static void
on_conflict_answered (gpointer self, BoardsAnswer answer)
{
  BoardsConflict conflict = boards_conflict_from_answer (answer);

  if (conflict != BOARDS_CONFLICT_FAIL)
    change (self, conflict);
}

static void
on_written (GObject *collection, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsFileRequest) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *message = describe_success (self);

  if (boards_collection_finish (self->collection, result, &error))
    boards_page_model_show_message (self->page, message,
                                    self->kind == DELETE ? "collection.undo" : NULL);
  else if (g_error_matches (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_CHANGED) &&
           boards_page_model_is_shown (self->page))
    boards_ask_about_conflict (self->navigator, self, self->collection, on_conflict_answered);
  else
    boards_navigator_show_save_error (self->navigator, self->file_name, error->message);
}

static void
change (BoardsFileRequest *self, BoardsConflict conflict)
{
  g_object_ref (self);
  if (self->kind == DELETE)
    boards_collection_delete_async (self->collection, self->entries, conflict, on_written, self);
  else if (self->kind == ADD)
    boards_collection_append_async (self->collection, self->entries, conflict, on_written, self);
  else
    boards_collection_restore_async (self->collection, conflict, on_written, self);
}

void
boards_request_deletion (gpointer page, BoardsCollection *collection, GPtrArray *entries)
{
  g_autoptr (BoardsFileRequest) self = request_new (DELETE, page, collection, entries);

  change (self, BOARDS_CONFLICT_FAIL);
}

void
boards_request_restoration (gpointer page, BoardsCollection *collection)
{
  g_autoptr (BoardsFileRequest) self = request_new (RESTORE, page, collection, NULL);

  change (self, BOARDS_CONFLICT_FAIL);
}

static void
on_addition_answered (gpointer self, BoardsAnswer answer)
{
  if (answer == BOARDS_ANSWER_ACCEPT)
    change (self, BOARDS_CONFLICT_FAIL);
}

/* The user has not seen what the clipboard holds, and may have meant only to open it. */
static void
ask_about_addition (BoardsFileRequest *self)
{
  guint count = self->entries->len;
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Add %u Pasted Game to This File?", "Add %u Pasted Games to This File?", count),
      count);

  boards_navigator_ask_for (
      self->navigator, self,
      &(BoardsAlert){ heading, .decline = _ ("_Cancel"), .accept = C_ ("games", "_Add") },
      on_addition_answered);
}

static void
on_text_loaded (GObject *loader, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsFileRequest) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsCollection) games =
      boards_loader_load_finish (BOARDS_LOADER (loader), result, &error);

  if (!boards_page_model_is_shown (self->page))
    return;

  if (games == NULL)
    {
      boards_navigator_show_open_error (self->navigator, _ ("Pasted Text"), error->message);
      return;
    }

  self->entries = boards_list_entries (G_LIST_MODEL (games));
  ask_about_addition (self);
}

void
boards_request_addition (gpointer page, BoardsCollection *collection, const char *text)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_text (text);

  boards_loader_load_async (loader, NULL, on_text_loaded,
                            request_new (ADD, page, collection, NULL));
}

static void
on_target_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsFileRequest) self = data;
  g_autoptr (GFile) file = boards_choose_target_finish (result, NULL);

  if (file == NULL)
    return;

  g_free (self->file_name);
  self->file_name = boards_name_file (file);
  boards_collection_export_async (self->collection, self->entries, file, self->kind == EXPORT_FLAT,
                                  on_written, g_object_ref (self));
}

static char *
suggest_name (GPtrArray *entries)
{
  g_autoptr (BoardsParsedGame) first = boards_file_entry_read (entries->pdata[0]);
  BoardsRules *rules =
      first->record != NULL ? first->record->rules : boards_registry_get_default ();

  if (entries->len == 1 && first->record != NULL)
    return boards_suggest_file_name (first->record);
  return g_strjoin (".", _ ("Games"), boards_get_file_extension (rules), NULL);
}

void
boards_request_export (gpointer page,
                       BoardsCollection *collection,
                       GPtrArray *entries,
                       gboolean flat)
{
  BoardsFileRequest *self = request_new (flat ? EXPORT_FLAT : EXPORT, page, collection, entries);
  g_autofree char *name = suggest_name (entries);

  /* The collection refuses its own file, so there is nothing to ask about that one. */
  boards_choose_target_async (self->navigator, name, boards_collection_get_file (collection), FALSE,
                              on_target_chosen, self);
}
