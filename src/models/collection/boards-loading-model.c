/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-loading-model.h"

#include <glib/gi18n.h>

#include "boards-recent-files.h"

/* A load that ends sooner shows no progress, which would only flicker. */
#define PAGE_DELAY_MS 300

/* On the navigator: the one load that has no page yet, if there is one */
#define DELAYED_KEY "boards-delayed-load"

struct _BoardsLoadingModel
{
  BoardsPageModel parent_instance;

  BoardsLoader *loader;
  char *name;
  GCancellable *cancellable;
  guint page_timeout; /* It holds a reference, until the navigator does. */
};

enum
{
  PROP_PROGRESS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsLoadingModel, boards_loading_model, BOARDS_TYPE_PAGE_MODEL)

static char *
boards_loading_model_dup_title (BoardsPageModel *page)
{
  const char *name = BOARDS_LOADING_MODEL (page)->name;

  return g_strdup (name != NULL ? name : _ ("Pasted Text"));
}

static void
end_delay (BoardsLoadingModel *self)
{
  if (self->page_timeout == 0)
    return;
  g_object_set_data (G_OBJECT (boards_page_model_get_navigator (self)), DELAYED_KEY, NULL);
  g_clear_handle_id (&self->page_timeout, g_source_remove);
}

static gboolean
show_page (gpointer data)
{
  g_autoptr (BoardsLoadingModel) self = g_object_ref (data);

  end_delay (self);
  boards_navigator_push (boards_page_model_get_navigator (self), self, NULL);
  return G_SOURCE_REMOVE;
}

static void
show_games (BoardsLoadingModel *self, BoardsCollection *collection, const char *name)
{
  boards_recent_files_add (boards_collection_get_file (collection));
  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_LOADED, .collection = collection,
                                         .text = name, .replaced = self });
}

static void
on_loaded (GObject *loader, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsCollection) collection =
      boards_loader_load_finish (BOARDS_LOADER (loader), result, &error);
  g_autoptr (BoardsLoadingModel) self = NULL;
  g_autofree char *name = NULL;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  self = g_object_ref (data);
  name = boards_loading_model_dup_title (data);
  end_delay (self);
  if (collection != NULL)
    show_games (self, collection, name);
  boards_navigator_remove (boards_page_model_get_navigator (self), self);
  if (collection == NULL)
    boards_navigator_show_open_error (boards_page_model_get_navigator (self), name, error->message);
}

/* The page's widget may keep it from being finalized for a while yet. */
static void
boards_loading_model_go_back (BoardsPageModel *page)
{
  g_cancellable_cancel (BOARDS_LOADING_MODEL (page)->cancellable);
  boards_navigator_remove (boards_page_model_get_navigator (page), page);
}

static void
boards_loading_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double (value, boards_loader_get_progress (BOARDS_LOADING_MODEL (object)->loader));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_loading_model_finalize (GObject *object)
{
  BoardsLoadingModel *self = BOARDS_LOADING_MODEL (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->loader);
  g_free (self->name);

  G_OBJECT_CLASS (boards_loading_model_parent_class)->finalize (object);
}

static void
boards_loading_model_class_init (BoardsLoadingModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_loading_model_get_property;
  object_class->finalize = boards_loading_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_title = boards_loading_model_dup_title;
  BOARDS_PAGE_MODEL_CLASS (klass)->go_back = boards_loading_model_go_back;

  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_loading_model_init (BoardsLoadingModel *self)
{
  self->cancellable = g_cancellable_new ();
}

void
boards_loading_model_start (BoardsNavigator *navigator, BoardsLoader *loader, const char *name)
{
  BoardsLoadingModel *self = boards_page_model_new (BOARDS_TYPE_LOADING_MODEL, navigator);
  BoardsLoadingModel *earlier = g_object_get_data (G_OBJECT (navigator), DELAYED_KEY);

  /* It takes its place now, so that this load comes over it whichever ends first. */
  if (earlier != NULL)
    show_page (earlier);
  g_object_set_data (G_OBJECT (navigator), DELAYED_KEY, self);

  self->loader = g_object_ref (loader);
  self->name = g_strdup (name);
  self->page_timeout =
      g_timeout_add_full (G_PRIORITY_DEFAULT, PAGE_DELAY_MS, show_page, self, g_object_unref);
  g_signal_connect_object (loader, "notify::progress", G_CALLBACK (boards_page_model_update), self,
                           G_CONNECT_SWAPPED);
  boards_loader_load_async (loader, self->cancellable, on_loaded, self);
}
