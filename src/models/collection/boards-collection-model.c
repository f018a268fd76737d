/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-collection-model.h"

#include <glib/gi18n.h>
#include <string.h>

struct _BoardsCollectionModel
{
  BoardsPageModel parent_instance;

  char *name;
  GPtrArray *entries; /* Of BoardsFileEntry. It never changes, so a search's thread can share it. */
  char *search;
  GCancellable *searching;
  GListModel *found;
};

typedef struct
{
  GPtrArray *entries;
  GStrv words;
} Search;

enum
{
  PROP_SEARCH = 1,
  PROP_FOUND,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsCollectionModel, boards_collection_model, BOARDS_TYPE_PAGE_MODEL)

static char *
boards_collection_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (BOARDS_COLLECTION_MODEL (page)->name);
}

static BoardsRules *
boards_collection_model_get_rules (BoardsPageModel *page)
{
  return boards_file_entry_get_rules (BOARDS_COLLECTION_MODEL (page)->entries->pdata[0]);
}

static char *
count_games (BoardsPageModel *page)
{
  guint count = g_list_model_get_n_items (BOARDS_COLLECTION_MODEL (page)->found);

  return g_strdup_printf (ngettext ("%u game", "%u games", count), count);
}

static void
speak_count (BoardsPageModel *page)
{
  g_autofree char *count = count_games (page);

  boards_page_model_speak (page, count);
}

static char *
fold (const char *text)
{
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold (normal, -1);
}

static gboolean
has_words (BoardsFileEntry *entry, GStrv words)
{
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;

  g_object_get (entry, "search-text", &text, NULL);
  folded = fold (text);
  while (*words != NULL && strstr (folded, *words) != NULL)
    words++;
  return *words == NULL;
}

static void
search_free (gpointer data)
{
  Search *search = data;

  g_ptr_array_unref (search->entries);
  g_strfreev (search->words);
  g_free (search);
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;
  GListStore *found = g_list_store_new (BOARDS_TYPE_FILE_ENTRY);

  for (guint i = 0; i < search->entries->len && !g_cancellable_is_cancelled (cancellable); i++)
    if (has_words (search->entries->pdata[i], search->words))
      g_list_store_append (found, search->entries->pdata[i]);
  g_task_return_pointer (task, found, g_object_unref);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GListModel) found = g_task_propagate_pointer (G_TASK (result), NULL);
  BoardsCollectionModel *self = data;

  if (found == NULL)
    return;

  g_set_object (&self->found, found);
  boards_page_model_set_cursor (self, 0);
  boards_page_model_update (self);
  boards_page_model_stop_speech (self);
  speak_count (data);
}

static void
set_search (BoardsCollectionModel *self, const char *text)
{
  g_autofree char *folded = fold (text);
  g_autoptr (GTask) task = NULL;
  Search *search;

  if (g_str_equal (self->search, text))
    return;

  g_free (self->search);
  self->search = g_strdup (text);
  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  self->searching = g_cancellable_new ();

  search = g_new (Search, 1);
  *search = (Search){ g_ptr_array_ref (self->entries), g_strsplit (folded, " ", -1) };
  task = g_task_new (NULL, self->searching, on_searched, self);
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
  boards_page_model_update (self);
}

static void
boards_collection_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SEARCH)
    g_value_set_string (value, BOARDS_COLLECTION_MODEL (object)->search);
  else if (id == PROP_FOUND)
    g_value_set_object (value, BOARDS_COLLECTION_MODEL (object)->found);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_collection_model_set_property (GObject *object,
                                      guint id,
                                      const GValue *value,
                                      GParamSpec *pspec)
{
  if (id == PROP_SEARCH)
    set_search (BOARDS_COLLECTION_MODEL (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_collection_model_finalize (GObject *object)
{
  BoardsCollectionModel *self = BOARDS_COLLECTION_MODEL (object);

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_object_unref (self->found);
  g_ptr_array_unref (self->entries);
  g_free (self->search);
  g_free (self->name);

  G_OBJECT_CLASS (boards_collection_model_parent_class)->finalize (object);
}

static void
boards_collection_model_class_init (BoardsCollectionModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_collection_model_get_property;
  object_class->set_property = boards_collection_model_set_property;
  object_class->finalize = boards_collection_model_finalize;
  page_class->dup_title = boards_collection_model_dup_title;
  page_class->dup_subtitle = count_games;
  page_class->get_rules = boards_collection_model_get_rules;

  properties[PROP_SEARCH] = g_param_spec_string ("search", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_FOUND] =
      g_param_spec_object ("found", NULL, NULL, G_TYPE_LIST_MODEL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_collection_model_init (BoardsCollectionModel *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  self->search = g_strdup ("");
}

BoardsCollectionModel *
boards_collection_model_new (BoardsNavigator *navigator, GListModel *entries, const char *name)
{
  BoardsCollectionModel *self = boards_page_model_new (BOARDS_TYPE_COLLECTION_MODEL, navigator);

  self->name = g_strdup (name);
  self->found = g_object_ref (entries);
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    g_ptr_array_add (self->entries, g_list_model_get_item (entries, i));
  boards_page_model_update (self);
  return self;
}

void
boards_collection_model_open (BoardsCollectionModel *self, BoardsFileEntry *entry)
{
  boards_navigator_open (
      boards_page_model_get_navigator (self),
      &(BoardsRoute){ BOARDS_ROUTE_FILE_ENTRY, .entry = entry, .text = self->name });
}
