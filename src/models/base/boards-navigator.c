/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-navigator.h"

#include <glib/gi18n.h>

#include "boards-saver.h"
#include "boards-unsaved-work.h"

struct _BoardsNavigator
{
  GObject parent_instance;

  BoardsProfiles *profiles;
  BoardsRouteFunc follow_route;
  GPtrArray *pages; /* Of BoardsPageModel. Empty once it is closed. */
  BoardsPageModel *shown;

  /* While a question is open */
  BoardsAlertFunc answer;
  GObject *asker;

  /* While a file is being chosen */
  BoardsFileChosenFunc chosen;
  GObject *chooser;
};

enum
{
  PROP_PAGE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsNavigator, boards_navigator, G_TYPE_OBJECT)

static void
withdraw_question (BoardsNavigator *self)
{
  if (self->answer == NULL)
    return;

  g_signal_emit_by_name (self, "question", NULL);
  boards_navigator_answer (self, BOARDS_ANSWER_DECLINE);
}

static void
boards_navigator_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PAGE)
    g_value_set_object (value, BOARDS_NAVIGATOR (object)->shown);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_navigator_finalize (GObject *object)
{
  BoardsNavigator *self = BOARDS_NAVIGATOR (object);

  g_ptr_array_unref (self->pages);
  g_object_unref (self->profiles);

  G_OBJECT_CLASS (boards_navigator_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_parameters, GType first, GType second)
{
  g_signal_new (name, BOARDS_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                n_parameters, first, second);
}

static void
boards_navigator_class_init (BoardsNavigatorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_navigator_get_property;
  object_class->finalize = boards_navigator_finalize;

  properties[PROP_PAGE] =
      g_param_spec_object ("page", NULL, NULL, BOARDS_TYPE_PAGE_MODEL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  add_signal ("speak", 1, G_TYPE_STRING, G_TYPE_NONE);
  add_signal ("stop-speech", 0, G_TYPE_NONE, G_TYPE_NONE);
  add_signal ("sound", 1, G_TYPE_UINT, G_TYPE_NONE);
  add_signal ("focus", 0, G_TYPE_NONE, G_TYPE_NONE);
  add_signal ("message", 1, G_TYPE_STRING, G_TYPE_NONE);
  add_signal ("page-message", 2, G_TYPE_STRING, G_TYPE_STRING);
  add_signal ("error", 2, G_TYPE_STRING, G_TYPE_STRING);
  add_signal ("question", 1, G_TYPE_POINTER, G_TYPE_NONE);
  add_signal ("choose-file", 1, G_TYPE_STRING, G_TYPE_NONE);
  g_signal_new ("notice", BOARDS_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRING);
}

static void
boards_navigator_init (BoardsNavigator *self)
{
  self->pages = g_ptr_array_new_with_free_func (g_object_unref);
}

BoardsNavigator *
boards_navigator_new (BoardsProfiles *profiles, BoardsRouteFunc follow_route)
{
  BoardsNavigator *self;

  g_return_val_if_fail (BOARDS_IS_PROFILES (profiles), NULL);

  self = g_object_new (BOARDS_TYPE_NAVIGATOR, NULL);
  self->profiles = g_object_ref (profiles);
  self->follow_route = follow_route;
  return self;
}

void
boards_navigator_close (BoardsNavigator *self)
{
  g_ptr_array_set_size (self->pages, 0);
  boards_navigator_show (self);
  boards_navigator_give_file (self, NULL);
}

BoardsProfiles *
boards_navigator_get_profiles (BoardsNavigator *self)
{
  return self->profiles;
}

BoardsAutosave *
boards_navigator_get_autosave (BoardsNavigator *self)
{
  return boards_profiles_get_autosave (self->profiles);
}

BoardsPageModel *
boards_navigator_get_page (BoardsNavigator *self)
{
  return self->shown;
}

gpointer
boards_navigator_find (BoardsNavigator *self, GType type)
{
  for (guint i = self->pages->len; i > 0; i--)
    if (G_TYPE_CHECK_INSTANCE_TYPE (self->pages->pdata[i - 1], type))
      return self->pages->pdata[i - 1];
  return NULL;
}

BoardsPageModel *
boards_navigator_find_game_page (BoardsNavigator *self)
{
  for (guint i = self->pages->len; i > 0; i--)
    if (boards_page_model_get_rules (self->pages->pdata[i - 1]) != NULL)
      return self->pages->pdata[i - 1];
  return NULL;
}

BoardsCollection *
boards_navigator_find_collection (BoardsNavigator *self, GFile *file)
{
  for (guint i = self->pages->len; i > 0; i--)
    {
      BoardsCollection *collection = boards_page_model_get_collection (self->pages->pdata[i - 1]);
      GFile *own = collection != NULL ? boards_collection_get_file (collection) : NULL;

      if (own != NULL && g_file_equal (own, file))
        return collection;
    }
  return NULL;
}

GPtrArray *
boards_navigator_list_pages (BoardsNavigator *self)
{
  GPtrArray *pages = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->pages->len; i++)
    g_ptr_array_add (pages, g_object_ref (self->pages->pdata[i]));
  return pages;
}

gboolean
boards_navigator_has_unsaved_work (BoardsNavigator *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (boards_page_model_has_unsaved_work (self->pages->pdata[i]))
      return TRUE;
  return FALSE;
}

void
boards_navigator_open (BoardsNavigator *self, const BoardsRoute *route)
{
  g_return_if_fail (BOARDS_IS_NAVIGATOR (self));

  if (self->pages->len > 0)
    self->follow_route (self, route);
}

void
boards_navigator_set_home (BoardsNavigator *self, gpointer page)
{
  g_return_if_fail (BOARDS_IS_PAGE_MODEL (page) && self->pages->len == 0);

  g_ptr_array_add (self->pages, g_object_ref (page));
}

/* Every change of page ends here. */
void
boards_navigator_show (BoardsNavigator *self)
{
  BoardsPageModel *top = self->pages->len > 0 ? self->pages->pdata[self->pages->len - 1] : NULL;
  gboolean is_first = self->shown == NULL;

  if (top == self->shown)
    return;

  withdraw_question (self);
  if (self->shown != NULL && BOARDS_PAGE_MODEL_GET_CLASS (self->shown)->hide != NULL)
    BOARDS_PAGE_MODEL_GET_CLASS (self->shown)->hide (self->shown);

  g_set_object (&self->shown, top);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);

  if (top == NULL)
    return;

  if (BOARDS_PAGE_MODEL_GET_CLASS (top)->show != NULL)
    BOARDS_PAGE_MODEL_GET_CLASS (top)->show (top);
  /* A screen reader reads the title of a new window by itself. */
  boards_page_model_introduce (top, !is_first);
}

gboolean
boards_navigator_check_leaving (BoardsNavigator *self)
{
  const char *blocker = NULL;

  if (self->shown != NULL && BOARDS_PAGE_MODEL_GET_CLASS (self->shown)->get_leave_blocker != NULL)
    blocker = BOARDS_PAGE_MODEL_GET_CLASS (self->shown)->get_leave_blocker (self->shown);
  if (blocker != NULL)
    boards_navigator_show_message (self, blocker);
  return blocker == NULL;
}

gboolean
boards_navigator_push (BoardsNavigator *self, gpointer page, gpointer dropped)
{
  g_return_val_if_fail (BOARDS_IS_PAGE_MODEL (page), FALSE);

  if (self->pages->len == 0 || !boards_navigator_check_leaving (self))
    return FALSE;

  boards_navigator_cover (self, page, dropped);
  return TRUE;
}

void
boards_navigator_cover (BoardsNavigator *self, gpointer page, gpointer dropped)
{
  g_ptr_array_add (self->pages, g_object_ref (page));
  g_ptr_array_remove (self->pages, dropped);
  boards_navigator_show (self);
}

void
boards_navigator_replace (BoardsNavigator *self, gpointer old, gpointer page)
{
  guint index;

  g_return_if_fail (BOARDS_IS_PAGE_MODEL (page));

  if (!g_ptr_array_find (self->pages, old, &index))
    {
      boards_navigator_push (self, page, NULL);
      return;
    }

  g_set_object (&self->pages->pdata[index], page);
  boards_navigator_show (self);
}

void
boards_navigator_remove (BoardsNavigator *self, gpointer page)
{
  if (g_ptr_array_remove (self->pages, page))
    boards_navigator_show (self);
}

void
boards_navigator_return_to (BoardsNavigator *self, gpointer page)
{
  guint index;

  if (!g_ptr_array_find (self->pages, page, &index))
    return;

  while (index + 1 < self->pages->len)
    if (boards_page_model_has_unsaved_work (self->pages->pdata[index + 1]))
      {
        self->pages->pdata[index] = self->pages->pdata[index + 1];
        self->pages->pdata[++index] = page;
      }
    else
      g_ptr_array_remove_index (self->pages, index + 1);
  boards_navigator_show (self);
}

gboolean
boards_navigator_can_go_back (BoardsNavigator *self)
{
  return self->pages->len > 1;
}

static void
on_back_confirmed (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsPageModel) page = data;

  if (boards_confirm_leaving_finish (result))
    boards_navigator_remove (BOARDS_NAVIGATOR (self), page);
}

void
boards_navigator_go_back (BoardsNavigator *self)
{
  g_autoptr (BoardsPageModel) page = NULL;

  if (!boards_navigator_can_go_back (self))
    return;

  page = g_object_ref (self->shown);
  if (boards_page_model_has_unsaved_work (page))
    boards_confirm_leaving_async (self, page, on_back_confirmed, g_object_ref (page));
  else if (BOARDS_PAGE_MODEL_GET_CLASS (page)->go_back != NULL)
    BOARDS_PAGE_MODEL_GET_CLASS (page)->go_back (page);
  else
    boards_navigator_remove (self, page);
}

void
boards_navigator_change_language (BoardsNavigator *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    {
      BoardsPageModel *page = self->pages->pdata[i];

      if (BOARDS_PAGE_MODEL_GET_CLASS (page)->change_language != NULL)
        BOARDS_PAGE_MODEL_GET_CLASS (page)->change_language (page);
      boards_page_model_update (page);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
}

gboolean
boards_navigator_get_close_warning (BoardsNavigator *self, BoardsAlert *warning)
{
  for (guint i = 0; i < self->pages->len; i++)
    {
      BoardsPageModelClass *klass = BOARDS_PAGE_MODEL_GET_CLASS (self->pages->pdata[i]);

      if (klass->get_close_warning != NULL &&
          klass->get_close_warning (self->pages->pdata[i], warning))
        return TRUE;
    }
  return FALSE;
}

void
boards_navigator_ask (BoardsNavigator *self, const BoardsAlert *alert, BoardsAlertFunc answer)
{
  boards_navigator_ask_for (self, self->shown, alert, answer);
}

void
boards_navigator_ask_for (BoardsNavigator *self,
                          gpointer owner,
                          const BoardsAlert *alert,
                          BoardsAlertFunc answer)
{
  g_return_if_fail (G_IS_OBJECT (owner) && answer != NULL);

  if (self->shown == NULL)
    {
      answer (owner, BOARDS_ANSWER_DECLINE);
      return;
    }

  withdraw_question (self);
  self->answer = answer;
  self->asker = g_object_ref (owner);
  g_signal_emit_by_name (self, "question", alert);
}

void
boards_navigator_answer (BoardsNavigator *self, BoardsAnswer answer)
{
  BoardsAlertFunc callback = self->answer;
  g_autoptr (GObject) asker = g_steal_pointer (&self->asker);

  self->answer = NULL;
  if (callback != NULL)
    callback (asker, answer);
}

void
boards_navigator_choose_file (BoardsNavigator *self,
                              gpointer owner,
                              const char *name,
                              BoardsFileChosenFunc chosen)
{
  g_return_if_fail (G_IS_OBJECT (owner) && chosen != NULL);

  if (self->chosen != NULL || self->shown == NULL)
    {
      chosen (owner, NULL);
      return;
    }

  self->chosen = chosen;
  self->chooser = g_object_ref (owner);
  g_signal_emit_by_name (self, "choose-file", name);
}

void
boards_navigator_give_file (BoardsNavigator *self, GFile *file)
{
  BoardsFileChosenFunc chosen = self->chosen;
  g_autoptr (GObject) chooser = g_steal_pointer (&self->chooser);

  self->chosen = NULL;
  if (chosen != NULL)
    chosen (chooser, file);
}

void
boards_navigator_show_message (BoardsNavigator *self, const char *text)
{
  g_signal_emit_by_name (self, "message", text);
}

void
boards_navigator_show_notice (BoardsNavigator *self,
                              const char *text,
                              const char *label,
                              const char *action)
{
  g_signal_emit_by_name (self, "notice", text, label, action);
}

void
boards_navigator_show_open_error (BoardsNavigator *self, const char *name, const char *cause)
{
  /* Translators: %s is the name of a file or a game. */
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Open “%s”"), name);

  g_signal_emit_by_name (self, "error", heading, cause);
}

void
boards_navigator_show_save_error (BoardsNavigator *self, const char *name, const char *cause)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *heading = g_strdup_printf (_ ("Cannot Save “%s”"), name);

  g_signal_emit_by_name (self, "error", heading, cause);
}

void
boards_navigator_save (BoardsNavigator *self, GPtrArray *records)
{
  boards_save_async (self, BOARDS_SAVE_AS, records, NULL, NULL, NULL);
}
