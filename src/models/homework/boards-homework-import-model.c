/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-import-model.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-homework-access.h"
#include "boards-homework-model.h"
#include "boards-homework-reader.h"
#include "boards-homework-text.h"
#include "boards-text.h"

struct _BoardsHomeworkImportModel
{
  BoardsPageModel parent_instance;

  char *name;
  double progress;
  gboolean is_cut; /* Whether the file has more games than were read */
  GCancellable *cancellable;
};

enum
{
  PROP_PROGRESS = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsHomeworkImportModel,
                     boards_homework_import_model,
                     BOARDS_TYPE_PAGE_MODEL)

static char *
boards_homework_import_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Puzzles"));
}

static char *
boards_homework_import_model_dup_subtitle (BoardsPageModel *page)
{
  return g_strdup (BOARDS_HOMEWORK_IMPORT_MODEL (page)->name);
}

/* The page's widget may keep it from being finalized for a while yet. */
static void
boards_homework_import_model_go_back (BoardsPageModel *page)
{
  g_cancellable_cancel (BOARDS_HOMEWORK_IMPORT_MODEL (page)->cancellable);
  boards_navigator_remove (boards_page_model_get_navigator (page), page);
}

static void
boards_homework_import_model_get_property (GObject *object,
                                           guint id,
                                           GValue *value,
                                           GParamSpec *pspec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double (value, BOARDS_HOMEWORK_IMPORT_MODEL (object)->progress);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_homework_import_model_finalize (GObject *object)
{
  BoardsHomeworkImportModel *self = BOARDS_HOMEWORK_IMPORT_MODEL (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_free (self->name);

  G_OBJECT_CLASS (boards_homework_import_model_parent_class)->finalize (object);
}

static void
boards_homework_import_model_class_init (BoardsHomeworkImportModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_homework_import_model_get_property;
  object_class->finalize = boards_homework_import_model_finalize;
  page_class->dup_title = boards_homework_import_model_dup_title;
  page_class->dup_subtitle = boards_homework_import_model_dup_subtitle;
  page_class->go_back = boards_homework_import_model_go_back;

  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_homework_import_model_init (BoardsHomeworkImportModel *self)
{
  self->cancellable = g_cancellable_new ();
}

static void
on_progress (double fraction, gpointer self)
{
  BOARDS_HOMEWORK_IMPORT_MODEL (self)->progress = fraction;
  boards_page_model_update (self);
}

static void
refuse (BoardsHomeworkImportModel *self, const char *const *left_out)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autofree char *reasons = boards_describe_left_out (left_out, " ");
  g_autoptr (GString) cause = g_string_new (_ ("There is no puzzle in it."));

  boards_text_append_item (cause, " ", reasons);
  boards_navigator_remove (navigator, self);
  boards_navigator_show_open_error (navigator, self->name, cause->str);
}

static void
on_imported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_auto (GStrv) left_out = NULL;
  g_autoptr (BoardsHomework) homework = boards_homework_import_finish (result, &left_out, NULL);
  g_autoptr (BoardsHomeworkImportModel) self = homework != NULL ? g_object_ref (data) : NULL;
  BoardsNavigator *navigator;

  if (self == NULL)
    return;

  if (boards_homework_get_n_items (homework) == 0)
    {
      refuse (self, (const char *const *) left_out);
      return;
    }

  navigator = boards_page_model_get_navigator (self);
  boards_homework_store_add (boards_get_homework_store (navigator), homework);
  boards_homework_model_open (navigator, homework, (const char *const *) left_out, self);
  if (self->is_cut)
    boards_navigator_show_message (navigator,
                                   _ ("Only the first 2,000 games of the file were read."));
}

static char *
remove_extension (const char *name)
{
  const char *dot = strrchr (name, '.');

  return dot != NULL && dot != name ? g_strndup (name, dot - name) : g_strdup (name);
}

void
boards_homework_import_model_start (BoardsNavigator *navigator,
                                    BoardsCollection *collection,
                                    const char *name,
                                    gpointer replaced)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (collection));
  g_autoptr (BoardsHomeworkImportModel) self = NULL;
  g_autofree char *title = NULL;
  GPtrArray *games;

  if (count == 0)
    {
      boards_navigator_show_message (navigator, _ ("There is no puzzle in it."));
      return;
    }

  self = boards_page_model_new (BOARDS_TYPE_HOMEWORK_IMPORT_MODEL, navigator);
  self->name = g_strdup (name != NULL ? name : _ ("Pasted Text"));
  self->is_cut = count > BOARDS_MAX_IMPORTED_GAMES;
  games = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_parsed_game_free);
  for (guint i = 0; i < MIN (count, BOARDS_MAX_IMPORTED_GAMES); i++)
    {
      g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (G_LIST_MODEL (collection), i);

      g_ptr_array_add (games, boards_file_entry_read (entry));
    }

  title = remove_extension (self->name);
  boards_homework_import_async (games, title, on_progress, self->cancellable, on_imported, self);
  boards_navigator_replace (navigator, replaced, self);
}
