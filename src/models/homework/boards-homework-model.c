/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-model.h"

#include <glib/gi18n.h>

#include "boards-classroom.h"
#include "boards-homework-access.h"
#include "boards-homework-puzzle-model.h"
#include "boards-homework-text.h"

struct _BoardsHomeworkModel
{
  BoardsPageModel parent_instance;

  BoardsHomework *homework;
  char *name;
  GStrv left_out;
  guint revision;
  gboolean is_renaming;
  BoardsHomeworkItem *removed;
  guint removed_index;
};

enum
{
  PROP_NAME = 1,
  PROP_OWN,
  PROP_HAS_ITEMS,
  PROP_LEFT_OUT,
  PROP_NOTICE,
  PROP_WITHHELD,
  PROP_SENDING,
  PROP_CAN_GIVE,
  PROP_CAN_TAKE_BACK,
  PROP_CAN_RESTORE,
  PROP_CAN_DELETE,
  PROP_REVISION,
  PROP_RANGE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsHomeworkModel, boards_homework_model, BOARDS_TYPE_PAGE_MODEL)

static BoardsHomeworkStore *
get_store (BoardsHomeworkModel *self)
{
  return boards_get_homework_store (boards_page_model_get_navigator (self));
}

static BoardsClassroom *
get_classroom (BoardsHomeworkModel *self)
{
  return boards_classroom_get (boards_page_model_get_navigator (self));
}

static gboolean
is_own (BoardsHomeworkModel *self)
{
  return boards_is_own_homework (boards_page_model_get_navigator (self), self->homework);
}

/* An author's set is deleted only on its own page, and not on that of a copy. */
static gboolean
can_delete (BoardsHomeworkModel *self)
{
  BoardsHomework *stored =
      boards_homework_store_find (get_store (self), boards_homework_get_id (self->homework));

  return stored != NULL && (boards_homework_get_author (stored) == NULL || is_own (self));
}

static void
show_item (BoardsHomeworkModel *self, guint index)
{
  boards_page_model_set_cursor (
      self, MIN (index, MAX (boards_homework_get_n_items (self->homework), 1) - 1));
  self->revision++;
  boards_page_model_update (self);
}

/* A new set is stored once it has a name or an item. */
static void
on_homework_changed (BoardsHomeworkModel *self)
{
  if (is_own (self))
    boards_homework_store_add (get_store (self), self->homework);
  if (!self->is_renaming)
    show_item (self, boards_page_model_get_cursor (self));
}

static char *
describe_range (BoardsHomeworkModel *self)
{
  guint first = boards_homework_model_get_first (self);
  guint count = boards_homework_get_n_items (self->homework);

  return boards_describe_range (first, BOARDS_HOMEWORK_ITEMS_PER_PAGE, count);
}

static char *
boards_homework_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (boards_homework_get_title (BOARDS_HOMEWORK_MODEL (page)->homework));
}

static char *
boards_homework_model_dup_subtitle (BoardsPageModel *page)
{
  return boards_summarize_homework (boards_page_model_get_navigator (page),
                                    BOARDS_HOMEWORK_MODEL (page)->homework);
}

static void
boards_homework_model_introduce (BoardsPageModel *page)
{
  g_autofree char *left_out = NULL;
  g_autofree char *notice = NULL;

  BOARDS_PAGE_MODEL_CLASS (boards_homework_model_parent_class)->introduce (page);
  g_object_get (page, "left-out", &left_out, "notice", &notice, NULL);
  boards_page_model_speak (page, notice);
  boards_page_model_speak (page, left_out);
}

static void
boards_homework_model_show (BoardsPageModel *page)
{
  boards_page_model_update (page);
}

static void
boards_homework_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsHomeworkModel *self = BOARDS_HOMEWORK_MODEL (object);
  BoardsSharing sharing = boards_classroom_get_sharing (get_classroom (self), self->homework);
  gboolean has_items = boards_homework_get_n_items (self->homework) > 0;

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_OWN:
      g_value_set_boolean (value, is_own (self));
      break;
    case PROP_HAS_ITEMS:
      g_value_set_boolean (value, has_items);
      break;
    case PROP_LEFT_OUT:
      g_value_take_string (value,
                           boards_describe_left_out ((const char *const *) self->left_out, "\n"));
      break;
    case PROP_NOTICE:
      g_value_set_string (value, boards_describe_sharing (get_classroom (self), self->homework));
      break;
    case PROP_WITHHELD:
      g_value_set_boolean (value, sharing == BOARDS_SHARING_WITHHELD);
      break;
    case PROP_SENDING:
      g_value_set_boolean (value, sharing == BOARDS_SHARING_SENT);
      break;
    case PROP_CAN_GIVE:
      g_value_set_boolean (
          value, has_items && boards_classroom_is_organizer (get_classroom (self)) &&
                     !boards_classroom_is_up_to_date (get_classroom (self), self->homework));
      break;
    case PROP_CAN_TAKE_BACK:
      g_value_set_boolean (value, sharing == BOARDS_SHARING_HANDED_OUT);
      break;
    case PROP_CAN_RESTORE:
      g_value_set_boolean (value, self->removed != NULL);
      break;
    case PROP_CAN_DELETE:
      g_value_set_boolean (value, can_delete (self));
      break;
    case PROP_REVISION:
      g_value_set_uint (value, self->revision);
      break;
    case PROP_RANGE:
      g_value_take_string (value, describe_range (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_name (BoardsHomeworkModel *self, const char *name)
{
  if (name == NULL || g_str_equal (name, self->name) || !is_own (self))
    return;

  g_free (self->name);
  self->name = g_strdup (name);
  self->is_renaming = TRUE;
  boards_homework_set_title (self->homework, name);
  self->is_renaming = FALSE;
  boards_page_model_update (self);
}

static void
boards_homework_model_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  if (id == PROP_NAME)
    set_name (BOARDS_HOMEWORK_MODEL (object), g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_homework_model_finalize (GObject *object)
{
  BoardsHomeworkModel *self = BOARDS_HOMEWORK_MODEL (object);

  g_object_unref (self->homework);
  g_free (self->name);
  g_strfreev (self->left_out);
  g_clear_pointer (&self->removed, boards_homework_item_unref);

  G_OBJECT_CLASS (boards_homework_model_parent_class)->finalize (object);
}

static void
boards_homework_model_class_init (BoardsHomeworkModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_homework_model_get_property;
  object_class->set_property = boards_homework_model_set_property;
  object_class->finalize = boards_homework_model_finalize;
  page_class->dup_title = boards_homework_model_dup_title;
  page_class->dup_subtitle = boards_homework_model_dup_subtitle;
  page_class->introduce = boards_homework_model_introduce;
  page_class->show = boards_homework_model_show;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_OWN] = g_param_spec_boolean ("own", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_ITEMS] =
      g_param_spec_boolean ("has-items", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_LEFT_OUT] =
      g_param_spec_string ("left-out", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_WITHHELD] =
      g_param_spec_boolean ("withheld", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SENDING] =
      g_param_spec_boolean ("sending", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_GIVE] =
      g_param_spec_boolean ("can-give", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_TAKE_BACK] =
      g_param_spec_boolean ("can-take-back", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_RESTORE] =
      g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_DELETE] =
      g_param_spec_boolean ("can-delete", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_REVISION] =
      g_param_spec_uint ("revision", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_READABLE);
  properties[PROP_RANGE] = g_param_spec_string ("range", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_homework_model_init (BoardsHomeworkModel *self)
{
}

static guint
find_unsolved (BoardsHomework *homework)
{
  g_autoptr (BoardsResults) stars = boards_list_own_stars (homework);

  for (guint i = 0; i < stars->columns->len; i++)
    {
      const BoardsPuzzleTally tally = boards_results_get_cell (stars, 0, i);

      if (tally.n_solved < tally.n_all)
        return i;
    }

  return 0;
}

void
boards_homework_model_open (BoardsNavigator *navigator,
                            BoardsHomework *homework,
                            const char *const *left_out,
                            gpointer replaced)
{
  g_autoptr (BoardsHomeworkModel) self =
      boards_page_model_new (BOARDS_TYPE_HOMEWORK_MODEL, navigator);

  self->homework = g_object_ref (homework);
  self->name =
      g_strdup (boards_homework_has_title (homework) ? boards_homework_get_title (homework) : "");
  self->left_out = g_strdupv ((GStrv) left_out);
  boards_page_model_set_cursor (self, find_unsolved (homework));
  g_signal_connect_object (homework, "changed", G_CALLBACK (on_homework_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_store (self), "changed", G_CALLBACK (boards_page_model_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_classroom (self), "changed", G_CALLBACK (boards_page_model_update),
                           self, G_CONNECT_SWAPPED);

  boards_navigator_replace (navigator, replaced, self);
  if (boards_page_model_is_shown (self))
    boards_classroom_ask_to_send (get_classroom (self), homework);
}

BoardsHomework *
boards_homework_model_get_homework (BoardsHomeworkModel *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK_MODEL (self), NULL);
  return self->homework;
}

guint
boards_homework_model_get_first (BoardsHomeworkModel *self)
{
  guint cursor = boards_page_model_get_cursor (self);

  return cursor - cursor % BOARDS_HOMEWORK_ITEMS_PER_PAGE;
}

static void
turn_page (BoardsHomeworkModel *self, gboolean forward)
{
  g_autofree char *range = NULL;

  show_item (self, boards_turn_range (boards_homework_model_get_first (self),
                                      BOARDS_HOMEWORK_ITEMS_PER_PAGE,
                                      boards_homework_get_n_items (self->homework), forward));
  range = describe_range (self);
  boards_page_model_speak (self, range);
}

void
boards_homework_model_next_page (BoardsHomeworkModel *self)
{
  turn_page (self, TRUE);
}

void
boards_homework_model_previous_page (BoardsHomeworkModel *self)
{
  turn_page (self, FALSE);
}

void
boards_homework_model_solve (BoardsHomeworkModel *self, guint index)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autoptr (BoardsHomeworkPuzzleModel) puzzle = NULL;
  const BoardsHomeworkItem *item;

  if (index >= boards_homework_get_n_items (self->homework))
    return;

  boards_page_model_set_cursor (self, index);
  item = boards_homework_get_item (self->homework, index);
  if (item->lesson != NULL)
    {
      boards_navigator_open (
          navigator, &(BoardsRoute){ BOARDS_ROUTE_LESSON, item->record->rules, .text = item->id });
      return;
    }

  puzzle = boards_homework_puzzle_model_new (BOARDS_PAGE_MODEL (self), self->homework, index);
  boards_navigator_push (navigator, puzzle, NULL);
}

void
boards_homework_model_remove (BoardsHomeworkModel *self, guint index)
{
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  if (index >= boards_homework_get_n_items (self->homework) || !is_own (self))
    return;

  name = boards_homework_name_item (self->homework, index);
  /* Translators: %s is the title of a lesson, or a name such as “Puzzle 3”. */
  message = g_strdup_printf (_ ("Removed from the homework: %s"), name);
  g_clear_pointer (&self->removed, boards_homework_item_unref);
  self->removed = boards_homework_item_ref (boards_homework_get_item (self->homework, index));
  self->removed_index = index;
  boards_page_model_set_cursor (self, index);
  boards_homework_remove (self->homework, index);
  boards_page_model_show_message (self, message, "homework.restore");
}

void
boards_homework_model_restore (BoardsHomeworkModel *self)
{
  g_autoptr (BoardsHomeworkItem) item = g_steal_pointer (&self->removed);

  g_return_if_fail (item != NULL);

  boards_homework_insert (self->homework, self->removed_index, item);
  show_item (self, self->removed_index);
  boards_page_model_speak (self, _ ("What was deleted is back."));
}

void
boards_homework_model_show_added (BoardsHomeworkModel *self, guint count)
{
  g_autofree char *message =
      g_strdup_printf (ngettext ("%u puzzle was added.", "%u puzzles were added.", count), count);

  if (count > 0)
    show_item (self, G_MAXUINT);
  boards_navigator_show_message (boards_page_model_get_navigator (self),
                                 count > 0 ? message : _ ("The homework has that already."));
}

static void
on_deletion_answered (gpointer self, BoardsAnswer answer)
{
  if (answer != BOARDS_ANSWER_ACCEPT)
    return;

  boards_homework_store_remove (get_store (self), BOARDS_HOMEWORK_MODEL (self)->homework);
  boards_navigator_remove (boards_page_model_get_navigator (self), self);
}

void
boards_homework_model_delete (BoardsHomeworkModel *self)
{
  const BoardsAlert alert = {
    .heading = _ ("Delete This Homework?"),
    .body = _ ("It is deleted for every player of this computer. Their stars are kept."),
    .decline = _ ("_Cancel"),
    .accept = _ ("_Delete"),
    .destructive = TRUE,
  };

  g_return_if_fail (can_delete (self));

  boards_navigator_ask (boards_page_model_get_navigator (self), &alert, on_deletion_answered);
}
