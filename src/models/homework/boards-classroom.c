/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-classroom.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-homework-access.h"
#include "boards-homework-model.h"
#include "boards-homework-reader.h"
#include "boards-homework-text.h"
#include "boards-results-model.h"
#include "boards-settings.h"

#define CLASSROOM_KEY "boards-classroom"

typedef struct
{
  char *name;
  guint8 *stars;
} Pupil;

struct _BoardsClassroom
{
  GObject parent_instance;

  BoardsNavigator *navigator; /* Weak */
  gboolean is_organizer;
  BoardsHomework *homework;
  char *text;              /* That it was read from */
  GStrv exercises;         /* As the server lists them */
  GArray *pupils;          /* Of Pupil */
  GHashTable *agreed;      /* The exercises whose stars the pupil has agreed to send */
  GStrv asked;             /* Those that the pupil was last asked about */
  BoardsHomework *offered; /* What the organizer was last asked about */
  GSignalGroup *settings;  /* The player's, while there is homework */
};

enum
{
  HAND_OUT,
  WITHDRAW,
  REPORT,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsClassroom, boards_classroom, G_TYPE_OBJECT)

static void
clear_pupil (gpointer data)
{
  g_free (((Pupil *) data)->name);
  g_free (((Pupil *) data)->stars);
}

/* The exercises come from the text that the pupil sees, whatever the server lists. */
static void
report_stars (BoardsClassroom *self)
{
  g_auto (GStrv) exercises = NULL;
  g_autofree guint8 *stars = NULL;

  if (self->homework == NULL || self->is_organizer)
    return;

  exercises = boards_homework_list_exercises (self->homework);
  stars = boards_stars_look_up (boards_settings_get_player (), (const char *const *) exercises);
  for (guint i = 0; exercises[i] != NULL; i++)
    if (stars[i] > 0 && g_hash_table_contains (self->agreed, exercises[i]))
      g_signal_emit (self, signals[REPORT], 0, exercises[i], (guint) stars[i]);
}

static void
update (BoardsClassroom *self)
{
  report_stars (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
boards_classroom_finalize (GObject *object)
{
  BoardsClassroom *self = BOARDS_CLASSROOM (object);

  g_clear_weak_pointer (&self->navigator);
  g_object_unref (self->settings);
  g_clear_object (&self->homework);
  g_clear_object (&self->offered);
  g_free (self->text);
  g_strfreev (self->exercises);
  g_strfreev (self->asked);
  g_array_unref (self->pupils);
  g_hash_table_unref (self->agreed);

  G_OBJECT_CLASS (boards_classroom_parent_class)->finalize (object);
}

static void
boards_classroom_class_init (BoardsClassroomClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_classroom_finalize;

  signals[HAND_OUT] =
      g_signal_new ("hand-out", BOARDS_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_STRV);
  signals[WITHDRAW] = g_signal_new ("withdraw", BOARDS_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  signals[REPORT] = g_signal_new ("report", BOARDS_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_CLASSROOM, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_classroom_init (BoardsClassroom *self)
{
  self->pupils = g_array_new (FALSE, FALSE, sizeof (Pupil));
  g_array_set_clear_func (self->pupils, clear_pupil);
  self->agreed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->settings = g_signal_group_new (G_TYPE_SETTINGS);
  g_signal_group_connect_swapped (self->settings, "changed::" BOARDS_LESSON_STARS_KEY,
                                  G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->settings, "changed::" BOARDS_HOMEWORK_STARS_KEY,
                                  G_CALLBACK (update), self);
}

BoardsClassroom *
boards_classroom_get (BoardsNavigator *navigator)
{
  BoardsClassroom *self = g_object_get_data (G_OBJECT (navigator), CLASSROOM_KEY);

  if (self == NULL)
    {
      self = g_object_new (BOARDS_TYPE_CLASSROOM, NULL);
      g_set_weak_pointer (&self->navigator, navigator);
      g_object_set_data_full (G_OBJECT (navigator), CLASSROOM_KEY, self, g_object_unref);
    }

  return self;
}

BoardsClassroom *
boards_classroom_new (BoardsNavigator *navigator)
{
  return g_object_ref (boards_classroom_get (navigator));
}

void
boards_classroom_close (BoardsClassroom *self)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));

  self->is_organizer = FALSE;
  g_hash_table_remove_all (self->agreed);
  g_clear_pointer (&self->asked, g_strfreev);
  boards_classroom_set_homework (self, NULL, NULL);
}

/* What the server says */

void
boards_classroom_set_organizer (BoardsClassroom *self, gboolean is_organizer)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));

  self->is_organizer = is_organizer;
  update (self);
}

void
boards_classroom_set_homework (BoardsClassroom *self,
                               const char *text,
                               const char *const *exercises)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self) && (text == NULL || exercises != NULL));

  g_clear_object (&self->homework);
  g_strfreev (self->exercises);
  self->homework = text != NULL ? boards_homework_read (text, FALSE) : NULL;
  g_free (self->text);
  self->text = g_strdup (text);
  self->exercises = g_strdupv ((GStrv) exercises);
  boards_classroom_clear_results (self);

  g_signal_group_set_target (self->settings,
                             self->homework != NULL ? boards_settings_get_player () : NULL);
  if (self->homework != NULL && !self->is_organizer)
    boards_homework_store_add (boards_get_homework_store (self->navigator), self->homework);
  update (self);
}

void
boards_classroom_clear_results (BoardsClassroom *self)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));
  g_array_set_size (self->pupils, 0);
}

void
boards_classroom_add_result (BoardsClassroom *self, const char *name, const guint8 *stars)
{
  Pupil pupil;

  g_return_if_fail (BOARDS_IS_CLASSROOM (self) && self->exercises != NULL);

  pupil = (Pupil){ g_strdup (name), g_memdup2 (stars, g_strv_length (self->exercises)) };
  g_array_append_val (self->pupils, pupil);
}

void
boards_classroom_commit_results (BoardsClassroom *self)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));
  g_signal_emit (self, signals[CHANGED], 0);
}

/* For the lobby */

char *
boards_classroom_dup_summary (BoardsClassroom *self)
{
  g_autoptr (BoardsResults) results = NULL;
  g_autofree char *count = NULL;

  if (boards_classroom_get_homework (self) == NULL)
    return NULL;

  if (self->is_organizer)
    {
      results = boards_classroom_dup_results (self);
      count = boards_describe_finished (results);
    }
  else
    {
      results = boards_list_own_stars (self->homework);
      count = boards_describe_solved (boards_results_get_total (results, 0));
    }

  return g_strjoin (" · ", boards_homework_get_title (self->homework), count, NULL);
}

void
boards_classroom_open (BoardsClassroom *self)
{
  BoardsHomework *stored;

  if (boards_classroom_get_homework (self) == NULL)
    return;

  /* The stored set follows new revisions, and the organizer can change it and hand it out again. */
  stored = boards_homework_store_find (boards_get_homework_store (self->navigator),
                                       boards_homework_get_id (self->homework));
  if (stored == NULL || (!self->is_organizer && boards_homework_get_author (stored) != NULL))
    stored = self->homework;
  boards_homework_model_open (self->navigator, stored, NULL, NULL);
}

void
boards_classroom_show_results (BoardsClassroom *self)
{
  if (boards_classroom_get_homework (self) != NULL)
    boards_results_model_open (self->navigator, self->homework);
}

void
boards_classroom_hand_out (BoardsClassroom *self)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));
  boards_navigator_open (self->navigator, &(BoardsRoute){ BOARDS_ROUTE_HOMEWORK });
}

/* For the pages */

gboolean
boards_classroom_is_organizer (BoardsClassroom *self)
{
  g_return_val_if_fail (BOARDS_IS_CLASSROOM (self), FALSE);
  return self->is_organizer;
}

BoardsHomework *
boards_classroom_get_homework (BoardsClassroom *self)
{
  g_return_val_if_fail (BOARDS_IS_CLASSROOM (self), NULL);
  return self->homework;
}

BoardsSharing
boards_classroom_get_sharing (BoardsClassroom *self, BoardsHomework *homework)
{
  g_auto (GStrv) exercises = NULL;

  if (boards_classroom_get_homework (self) == NULL ||
      !g_str_equal (boards_homework_get_id (self->homework), boards_homework_get_id (homework)))
    return BOARDS_SHARING_NONE;
  if (self->is_organizer)
    return BOARDS_SHARING_HANDED_OUT;

  exercises = boards_homework_list_exercises (self->homework);
  for (guint i = 0; exercises[i] != NULL; i++)
    if (!g_hash_table_contains (self->agreed, exercises[i]))
      return BOARDS_SHARING_WITHHELD;

  return BOARDS_SHARING_SENT;
}

static void
on_sending_answered (gpointer owner, BoardsAnswer answer)
{
  BoardsClassroom *self = owner;

  if (answer != BOARDS_ANSWER_ACCEPT || self->asked == NULL)
    return;

  for (guint i = 0; self->asked[i] != NULL; i++)
    g_hash_table_add (self->agreed, g_strdup (self->asked[i]));
  update (self);
}

void
boards_classroom_ask_to_send (BoardsClassroom *self, BoardsHomework *homework)
{
  const BoardsAlert alert = {
    .heading = _ ("Send Your Stars to Your Teacher?"),
    .body = _ (
        "Your teacher will see your name and your stars for this homework. Nothing else is sent."),
    .decline = _ ("_Not Now"),
    .accept = _ ("_Send My Stars"),
  };

  if (boards_classroom_get_sharing (self, homework) != BOARDS_SHARING_WITHHELD)
    return;

  g_strfreev (self->asked);
  self->asked = boards_homework_list_exercises (self->homework);
  boards_navigator_ask_for (self->navigator, self, &alert, on_sending_answered);
}

void
boards_classroom_stop_sending (BoardsClassroom *self)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));

  g_hash_table_remove_all (self->agreed);
  update (self);
}

gboolean
boards_classroom_is_up_to_date (BoardsClassroom *self, BoardsHomework *homework)
{
  g_autofree char *text = NULL;

  if (boards_classroom_get_sharing (self, homework) == BOARDS_SHARING_NONE)
    return FALSE;

  text = boards_homework_write (homework, FALSE);
  return homework == self->homework || g_str_equal (text, self->text);
}

static void
on_loss_answered (gpointer owner, BoardsAnswer answer)
{
  BoardsClassroom *self = owner;
  g_autoptr (BoardsHomework) homework = g_steal_pointer (&self->offered);
  g_auto (GStrv) exercises = NULL;
  g_autofree char *text = NULL;

  if (answer != BOARDS_ANSWER_ACCEPT || !self->is_organizer)
    return;

  if (homework == NULL)
    {
      g_signal_emit (self, signals[WITHDRAW], 0);
      return;
    }

  exercises = boards_homework_list_exercises (homework);
  text = boards_homework_write (homework, FALSE);
  g_signal_emit (self, signals[HAND_OUT], 0, boards_homework_get_title (homework), text, exercises);
}

/* Whether a pupil has stars for an exercise that is not among `kept`. */
static gboolean
would_lose_stars (BoardsClassroom *self, const char *const *kept)
{
  for (guint i = 0; i < self->pupils->len; i++)
    for (guint j = 0; self->exercises[j] != NULL; j++)
      if (g_array_index (self->pupils, Pupil, i).stars[j] > 0 &&
          !g_strv_contains (kept, self->exercises[j]))
        return TRUE;

  return FALSE;
}

/* `homework` is NULL to take the present one back. */
static void
replace_homework (BoardsClassroom *self, BoardsHomework *homework, const char *const *exercises)
{
  const BoardsAlert alert = {
    .heading = _ ("Delete the Room’s Results?"),
    .body = _ ("The results of what is no longer handed out will be deleted. To keep them, export "
               "them first."),
    .decline = _ ("_Cancel"),
    .accept = _ ("_Delete"),
    .destructive = TRUE,
  };

  g_set_object (&self->offered, homework);
  if (would_lose_stars (self, exercises))
    boards_navigator_ask_for (self->navigator, self, &alert, on_loss_answered);
  else
    on_loss_answered (self, BOARDS_ANSWER_ACCEPT);
}

void
boards_classroom_give (BoardsClassroom *self, BoardsHomework *homework)
{
  g_auto (GStrv) exercises = boards_homework_list_exercises (homework);
  g_autofree char *text = boards_homework_write (homework, FALSE);

  g_return_if_fail (BOARDS_IS_CLASSROOM (self) && exercises[0] != NULL);

  if (g_strv_length (exercises) > BOARDS_MAX_ROOM_EXERCISES ||
      strlen (text) > (gsize) BOARDS_MAX_ROOM_TEXT)
    boards_navigator_show_message (
        self->navigator, _ ("This homework is too large for the room. Hand it out as a file."));
  else
    replace_homework (self, homework, (const char *const *) exercises);
}

void
boards_classroom_take_back (BoardsClassroom *self)
{
  g_return_if_fail (BOARDS_IS_CLASSROOM (self));
  replace_homework (self, NULL, (const char *[]){ NULL });
}

BoardsResults *
boards_classroom_dup_results (BoardsClassroom *self)
{
  BoardsResults *results;

  if (boards_classroom_get_homework (self) == NULL || !self->is_organizer)
    return NULL;

  results = boards_results_new_for_homework (self->homework);
  for (guint i = 0; i < self->pupils->len; i++)
    boards_results_add_pupil (results, g_array_index (self->pupils, Pupil, i).name,
                              (const char *const *) self->exercises,
                              g_array_index (self->pupils, Pupil, i).stars);
  return results;
}
