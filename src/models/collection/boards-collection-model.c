/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-collection-model.h"

#include <glib/gi18n.h>

#include "boards-file-request.h"
#include "boards-printable.h"
#include "boards-registry.h"

struct _BoardsCollectionModel
{
  BoardsPageModel parent_instance;

  BoardsCollection *collection;
  BoardsFilterModel *filter;
  BoardsFoundGames *found;
  gboolean is_filtered; /* Whether `found` comes from an active filter */
  gboolean is_outdated; /* Whether the games have changed since the last query began */
  char *order;          /* That of `found`, in words */

  /* While a query runs */
  GCancellable *searching;
  gboolean is_new_search; /* Whether the user has changed the filter */
  BoardsFileEntry *added; /* A new game for the cursor to go to, or NULL */
};

enum
{
  PROP_SELECTION = 1,
  PROP_CAN_RESTORE,
  PROP_BUSY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void printable_init (BoardsPrintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsCollectionModel,
                               boards_collection_model,
                               BOARDS_TYPE_PAGE_MODEL,
                               G_IMPLEMENT_INTERFACE (BOARDS_TYPE_PRINTABLE, printable_init))

static char *
boards_collection_model_dup_title (BoardsPageModel *page)
{
  const char *name = boards_collection_get_name (BOARDS_COLLECTION_MODEL (page)->collection);

  return g_strdup (name != NULL ? name : _ ("Pasted Text"));
}

static char *
count_games (BoardsPageModel *page)
{
  BoardsCollectionModel *self = BOARDS_COLLECTION_MODEL (page);
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->found));

  if (self->is_filtered)
    return g_strdup_printf (ngettext ("%u game found", "%u games found", count), count);
  return g_strdup_printf (ngettext ("%u game", "%u games", count), count);
}

static BoardsRules *
boards_collection_model_get_rules (BoardsPageModel *page)
{
  return boards_filter_model_get_rules (BOARDS_COLLECTION_MODEL (page)->filter);
}

static BoardsCollection *
boards_collection_model_get_collection (BoardsPageModel *page)
{
  return BOARDS_COLLECTION_MODEL (page)->collection;
}

static void
speak_count (BoardsPageModel *page)
{
  g_autofree char *count = count_games (page);

  if (!BOARDS_COLLECTION_MODEL (page)->is_new_search)
    boards_page_model_speak (page, count);
}

static void
speak_search (BoardsCollectionModel *self)
{
  g_autofree char *old_order = self->order;
  g_autofree char *problem = NULL;

  self->order = boards_filter_model_describe_order (self->filter);
  g_object_get (self->filter, "problem", &problem, NULL);
  if (!g_str_equal (self->order, old_order))
    boards_page_model_speak (self, self->order);
  else if (problem != NULL)
    boards_page_model_speak (self, problem);
  else
    speak_count (BOARDS_PAGE_MODEL (self));
}

static guint
place_cursor (BoardsCollectionModel *self, GListModel *entries)
{
  guint place;

  if (self->is_new_search)
    return 0;

  if (self->added != NULL)
    {
      g_autoptr (GPtrArray) array = boards_list_entries (entries);

      if (g_ptr_array_find (array, self->added, &place))
        return place;
    }
  return boards_found_games_follow (self->found, boards_page_model_get_cursor (self), entries);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GListModel) entries = boards_query_run_finish (result, NULL);
  BoardsCollectionModel *self = data;
  gboolean was_new_search;

  if (entries == NULL)
    return;

  was_new_search = self->is_new_search;
  boards_page_model_set_cursor (self, place_cursor (self, entries));
  self->is_filtered = boards_filter_model_is_active (self->filter);
  boards_found_games_replace (self->found, entries);
  g_clear_object (&self->searching);
  g_clear_object (&self->added);
  self->is_new_search = FALSE;
  boards_page_model_update (self);
  if (was_new_search)
    speak_search (self);
}

static void
search (BoardsCollectionModel *self)
{
  BoardsQuery query = boards_filter_model_get_query (self->filter);

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  self->searching = g_cancellable_new ();
  self->is_outdated = FALSE;
  boards_query_run_async (&query, self->collection, self->searching, on_searched, self);
  boards_page_model_update (self);
}

static void
on_filter_changed (BoardsCollectionModel *self)
{
  self->is_new_search = TRUE;
  boards_page_model_stop_speech (self);
  search (self);
}

/* A request may change the games in several steps. The cursor moves only if each adds some. */
static void
on_games_changed (BoardsCollectionModel *self, guint position, guint removed, guint added)
{
  if (removed > 0)
    g_clear_object (&self->added);
  else if (self->added == NULL && !self->is_outdated)
    self->added = g_list_model_get_item (G_LIST_MODEL (self->collection), position);
  self->is_outdated = TRUE;
}

static void
on_collection_notified (BoardsCollectionModel *self)
{
  if (self->is_outdated && !boards_collection_is_busy (self->collection))
    search (self);
  else
    boards_page_model_update (self);
}

/* The search also looks at the names of the results. */
static void
boards_collection_model_change_language (BoardsPageModel *page)
{
  BoardsCollectionModel *self = BOARDS_COLLECTION_MODEL (page);

  g_free (self->order);
  self->order = boards_filter_model_describe_order (self->filter);
  boards_notify_changes (self->filter);
  if (boards_filter_model_is_active (self->filter))
    search (self);
}

static char *
count_selected (BoardsCollectionModel *self)
{
  guint count = boards_found_games_count_selected (self->found);

  if (count == 0)
    return g_strdup (_ ("No game is selected."));
  return g_strdup_printf (ngettext ("%u game selected", "%u games selected", count), count);
}

static gboolean
is_busy (BoardsCollectionModel *self)
{
  return self->searching != NULL || boards_collection_is_busy (self->collection);
}

static void
on_selection_changed (BoardsCollectionModel *self)
{
  g_autofree char *count = count_selected (self);

  boards_page_model_update (self);
  /* A search and a deletion have messages of their own. */
  if (self->searching == NULL)
    boards_page_model_speak (self, count);
}

static void
boards_collection_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsCollectionModel *self = BOARDS_COLLECTION_MODEL (object);

  if (id == PROP_SELECTION)
    g_value_take_string (value, count_selected (self));
  else if (id == PROP_CAN_RESTORE)
    g_value_set_boolean (value, boards_collection_can_restore (self->collection));
  else if (id == PROP_BUSY)
    g_value_set_boolean (value, is_busy (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_collection_model_finalize (GObject *object)
{
  BoardsCollectionModel *self = BOARDS_COLLECTION_MODEL (object);

  g_cancellable_cancel (self->searching);
  g_clear_object (&self->searching);
  g_clear_object (&self->added);
  g_object_unref (self->found);
  g_object_unref (self->filter);
  g_object_unref (self->collection);
  g_free (self->order);

  G_OBJECT_CLASS (boards_collection_model_parent_class)->finalize (object);
}

static void
boards_collection_model_class_init (BoardsCollectionModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_collection_model_get_property;
  object_class->finalize = boards_collection_model_finalize;
  page_class->dup_title = boards_collection_model_dup_title;
  page_class->dup_subtitle = count_games;
  page_class->get_rules = boards_collection_model_get_rules;
  page_class->get_collection = boards_collection_model_get_collection;
  page_class->introduce = speak_count;
  page_class->change_language = boards_collection_model_change_language;

  properties[PROP_SELECTION] =
      g_param_spec_string ("selection", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_RESTORE] =
      g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_collection_model_init (BoardsCollectionModel *self)
{
}

/* That of the first game that was not refused. */
static BoardsRules *
find_rules (BoardsFoundGames *games)
{
  BoardsFileEntry *entry;

  for (guint i = 0; (entry = boards_found_games_get (games, i)) != NULL; i++)
    if (boards_file_entry_get_rules (entry) != NULL)
      return boards_file_entry_get_rules (entry);
  return boards_registry_get_default ();
}

BoardsCollectionModel *
boards_collection_model_new (BoardsNavigator *navigator, BoardsCollection *collection)
{
  BoardsCollectionModel *self;

  g_return_val_if_fail (BOARDS_IS_COLLECTION (collection), NULL);

  self = boards_page_model_new (BOARDS_TYPE_COLLECTION_MODEL, navigator);
  self->collection = g_object_ref (collection);
  self->found = boards_found_games_new (collection);
  self->filter = boards_filter_model_new (find_rules (self->found));
  self->order = boards_filter_model_describe_order (self->filter);
  g_signal_connect_object (collection, "items-changed", G_CALLBACK (on_games_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (collection, "notify", G_CALLBACK (on_collection_notified), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->filter, "changed", G_CALLBACK (on_filter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->found, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  boards_page_model_update (self);
  return self;
}

void
boards_collection_model_follow_route (BoardsNavigator *navigator, const BoardsRoute *route)
{
  g_autoptr (BoardsCollectionModel) self =
      boards_collection_model_new (navigator, route->collection);

  if (route->position != NULL)
    boards_filter_model_set_position (self->filter, route->rules, route->position);
  boards_navigator_replace (navigator, route->replaced, self);
}

BoardsFilterModel *
boards_collection_model_get_filter (BoardsCollectionModel *self)
{
  return self->filter;
}

BoardsFoundGames *
boards_collection_model_get_found (BoardsCollectionModel *self)
{
  return self->found;
}

static BoardsFileEntry *
get_current (BoardsCollectionModel *self)
{
  return boards_found_games_get (self->found, boards_page_model_get_cursor (self));
}

void
boards_collection_model_open (BoardsCollectionModel *self)
{
  BoardsFileEntry *entry = get_current (self);
  g_autofree char *title = boards_collection_model_dup_title (BOARDS_PAGE_MODEL (self));

  /* The row may be of a game that has just been saved or deleted. */
  if (entry != NULL)
    entry = boards_collection_get_neighbor (self->collection, entry, 0);
  if (entry != NULL)
    boards_navigator_open (boards_page_model_get_navigator (self),
                           &(BoardsRoute){ BOARDS_ROUTE_FILE_ENTRY, .entry = entry, .text = title,
                                           .collection = self->collection,
                                           .order = G_LIST_MODEL (self->found), .list = self });
}

void
boards_collection_model_select_all (BoardsCollectionModel *self)
{
  boards_found_games_select_all (self->found, TRUE);
}

void
boards_collection_model_select_none (BoardsCollectionModel *self)
{
  boards_found_games_select_all (self->found, FALSE);
}

static GPtrArray *
dup_targets (BoardsCollectionModel *self)
{
  GPtrArray *entries = boards_found_games_dup_selected (self->found);

  if (entries->len == 0 && get_current (self) != NULL)
    g_ptr_array_add (entries, g_object_ref (get_current (self)));
  return entries;
}

static BoardsPrintSource *
dup_print_source (BoardsPrintable *page)
{
  g_autoptr (GPtrArray) entries = dup_targets (BOARDS_COLLECTION_MODEL (page));

  return boards_print_source_new_for_entries (page, entries);
}

static void
printable_init (BoardsPrintableInterface *iface)
{
  iface->dup_source = dup_print_source;
}

void
boards_collection_model_delete (BoardsCollectionModel *self)
{
  g_autoptr (GPtrArray) entries = dup_targets (self);

  /* While it is busy, the rows may still be those from before the last deletion. */
  if (entries->len > 0 && !is_busy (self))
    boards_request_deletion (self, self->collection, entries);
}

static void
export_games (BoardsCollectionModel *self, gboolean flat)
{
  g_autoptr (GPtrArray) entries = dup_targets (self);

  if (entries->len > 0)
    boards_request_export (self, self->collection, entries, flat);
}

void
boards_collection_model_export (BoardsCollectionModel *self)
{
  export_games (self, FALSE);
}

void
boards_collection_model_export_flat (BoardsCollectionModel *self)
{
  export_games (self, TRUE);
}

void
boards_collection_model_restore (BoardsCollectionModel *self)
{
  g_return_if_fail (boards_collection_can_restore (self->collection));

  if (!boards_collection_is_busy (self->collection))
    boards_request_restoration (self, self->collection);
}

void
boards_collection_model_enter_game (BoardsCollectionModel *self)
{
  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_ENTER_GAME,
                                         .rules = boards_filter_model_get_rules (self->filter),
                                         .collection = self->collection });
}

void
boards_collection_model_paste (BoardsCollectionModel *self, const char *text)
{
  g_autofree char *line = g_utf8_make_valid (text, -1);
  BoardsPosition position;
  BoardsRules *rules = boards_registry_parse_position (boards_filter_model_get_rules (self->filter),
                                                       g_strstrip (line), &position, NULL);

  if (rules != NULL)
    boards_filter_model_set_position (self->filter, rules, &position);
  else
    boards_request_addition (self, self->collection, text);
}
