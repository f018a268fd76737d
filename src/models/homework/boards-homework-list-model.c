/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-list-model.h"

#include <glib/gi18n.h>

#include "boards-classroom.h"
#include "boards-homework-access.h"
#include "boards-homework-model.h"
#include "boards-results-model.h"

struct _BoardsHomeworkListModel
{
  BoardsPageModel parent_instance;

  GPtrArray *items;        /* To be added, or NULL */
  BoardsPageModel *origin; /* Where they come from */
  guint revision;
};

enum
{
  PROP_REVISION = 1,
  PROP_ADVICE,
  PROP_ADDING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsHomeworkListModel, boards_homework_list_model, BOARDS_TYPE_PAGE_MODEL)

static BoardsHomeworkStore *
get_store (BoardsHomeworkListModel *self)
{
  return boards_get_homework_store (boards_page_model_get_navigator (self));
}

static void
on_store_changed (BoardsHomeworkListModel *self)
{
  self->revision++;
  boards_page_model_update (self);
}

static const char *
get_advice (BoardsHomeworkListModel *self)
{
  if (self->items != NULL)
    return _ ("Choose the homework to add to, or make new homework.");
  if (boards_classroom_is_organizer (boards_classroom_get (boards_page_model_get_navigator (self))))
    return _ ("Choose the homework to hand out, or make new homework.");
  if (boards_homework_store_is_loaded (get_store (self)) &&
      boards_homework_store_list (get_store (self))->len == 0)
    return _ ("There is no homework yet. Open a file from your teacher, or make homework for your "
              "pupils.");
  return NULL;
}

static char *
boards_homework_list_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (BOARDS_HOMEWORK_LIST_MODEL (page)->items != NULL ? _ ("Add to Homework")
                                                                    : _ ("Homework"));
}

static void
boards_homework_list_model_introduce (BoardsPageModel *page)
{
  boards_page_model_speak (page, get_advice (BOARDS_HOMEWORK_LIST_MODEL (page)));
}

static void
boards_homework_list_model_get_property (GObject *object,
                                         guint id,
                                         GValue *value,
                                         GParamSpec *pspec)
{
  BoardsHomeworkListModel *self = BOARDS_HOMEWORK_LIST_MODEL (object);

  if (id == PROP_REVISION)
    g_value_set_uint (value, self->revision);
  else if (id == PROP_ADVICE)
    g_value_set_string (value, get_advice (self));
  else if (id == PROP_ADDING)
    g_value_set_boolean (value, self->items != NULL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_homework_list_model_finalize (GObject *object)
{
  g_clear_pointer (&BOARDS_HOMEWORK_LIST_MODEL (object)->items, g_ptr_array_unref);
  g_clear_object (&BOARDS_HOMEWORK_LIST_MODEL (object)->origin);

  G_OBJECT_CLASS (boards_homework_list_model_parent_class)->finalize (object);
}

static void
boards_homework_list_model_class_init (BoardsHomeworkListModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_homework_list_model_get_property;
  object_class->finalize = boards_homework_list_model_finalize;
  page_class->dup_title = boards_homework_list_model_dup_title;
  page_class->introduce = boards_homework_list_model_introduce;

  properties[PROP_REVISION] =
      g_param_spec_uint ("revision", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_ADDING] =
      g_param_spec_boolean ("adding", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_homework_list_model_init (BoardsHomeworkListModel *self)
{
}

static BoardsHomeworkListModel *
list_model_new (BoardsNavigator *navigator)
{
  BoardsHomeworkListModel *self =
      boards_page_model_new (BOARDS_TYPE_HOMEWORK_LIST_MODEL, navigator);

  g_signal_connect_object (get_store (self), "changed", G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_classroom_get (navigator), "changed",
                           G_CALLBACK (boards_page_model_update), self, G_CONNECT_SWAPPED);
  return self;
}

void
boards_homework_list_model_open (BoardsNavigator *navigator)
{
  g_autoptr (BoardsHomeworkListModel) self = NULL;

  if (BOARDS_IS_HOMEWORK_LIST_MODEL (boards_navigator_get_page (navigator)))
    return;

  self = list_model_new (navigator);
  boards_navigator_push (navigator, self,
                         boards_navigator_find (navigator, BOARDS_TYPE_HOMEWORK_LIST_MODEL));
}

void
boards_homework_list_model_open_to_add (BoardsNavigator *navigator, GPtrArray *items)
{
  g_autoptr (BoardsHomeworkListModel) self = list_model_new (navigator);

  self->items = g_ptr_array_ref (items);
  self->origin = g_object_ref (boards_navigator_get_page (navigator));
  boards_navigator_push (navigator, self, NULL);
}

GPtrArray *
boards_homework_list_model_list (BoardsHomeworkListModel *self)
{
  const GPtrArray *stored = boards_homework_store_list (get_store (self));
  GPtrArray *sets = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < stored->len; i++)
    if (self->items == NULL ||
        boards_is_own_homework (boards_page_model_get_navigator (self), stored->pdata[i]))
      g_ptr_array_add (sets, g_object_ref (stored->pdata[i]));

  return sets;
}

static void
open_homework (BoardsHomeworkListModel *list, BoardsHomework *homework)
{
  g_autoptr (BoardsHomeworkListModel) self = g_object_ref (list);
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  guint count;

  if (self->items == NULL)
    {
      boards_homework_model_open (navigator, homework, NULL, NULL);
      return;
    }

  count = boards_homework_append (homework, self->items);
  boards_homework_store_add (get_store (self), homework);
  boards_homework_model_open (navigator, homework, NULL, self);
  boards_navigator_remove (navigator, self->origin);
  boards_homework_model_show_added (boards_navigator_find (navigator, BOARDS_TYPE_HOMEWORK_MODEL),
                                    count);
}

void
boards_homework_list_model_choose (BoardsHomeworkListModel *self, guint index)
{
  g_autoptr (GPtrArray) sets = boards_homework_list_model_list (self);

  if (index >= sets->len)
    return;

  boards_page_model_set_cursor (self, index);
  open_homework (self, sets->pdata[index]);
}

void
boards_homework_list_model_make (BoardsHomeworkListModel *self)
{
  g_autoptr (BoardsHomework) homework =
      boards_make_own_homework (boards_page_model_get_navigator (self));

  boards_page_model_set_cursor (self, 0);
  open_homework (self, homework);
}

void
boards_homework_list_model_show_results (BoardsHomeworkListModel *self)
{
  boards_results_model_open (boards_page_model_get_navigator (self), NULL);
}
