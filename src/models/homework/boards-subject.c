/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-subject.h"

#include <glib/gi18n.h>

#include "boards-classroom.h"
#include "boards-homework-access.h"
#include "boards-registry.h"
#include "boards-settings.h"

static void
subject_free (gpointer data)
{
  g_clear_object (&((BoardsSubject *) data)->homework);
  g_free (data);
}

static void
add (GPtrArray *subjects, BoardsSubjectKind kind, BoardsHomework *homework, BoardsRules *rules)
{
  BoardsSubject *subject = g_new (BoardsSubject, 1);

  *subject = (BoardsSubject){ kind, homework != NULL ? g_object_ref (homework) : NULL, rules };
  g_ptr_array_add (subjects, subject);
}

static gboolean
is_about (gconstpointer subject, gconstpointer homework)
{
  BoardsHomework *own = ((const BoardsSubject *) subject)->homework;

  return own != NULL && g_str_equal (boards_homework_get_id (own),
                                     boards_homework_get_id ((BoardsHomework *) homework));
}

GPtrArray *
boards_subjects_list (BoardsNavigator *navigator, BoardsHomework *homework, guint *index)
{
  BoardsClassroom *classroom = boards_classroom_get (navigator);
  const GPtrArray *sets = boards_homework_store_list (boards_get_homework_store (navigator));
  GPtrArray *subjects = g_ptr_array_new_with_free_func (subject_free);

  if (boards_classroom_is_organizer (classroom) &&
      boards_classroom_get_homework (classroom) != NULL)
    add (subjects, BOARDS_SUBJECT_ROOM, boards_classroom_get_homework (classroom), NULL);
  for (guint i = 0; i < sets->len; i++)
    if (boards_homework_get_n_items (sets->pdata[i]) > 0)
      add (subjects, BOARDS_SUBJECT_HOMEWORK, sets->pdata[i], NULL);

  *index = 0;
  if (homework != NULL && !g_ptr_array_find_with_equal_func (subjects, homework, is_about, index))
    {
      *index = subjects->len;
      add (subjects, BOARDS_SUBJECT_HOMEWORK, homework, NULL);
    }

  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      add (subjects, BOARDS_SUBJECT_LESSONS, NULL, boards_registry_get_game (i));
      add (subjects, BOARDS_SUBJECT_PUZZLES, NULL, boards_registry_get_game (i));
    }

  return subjects;
}

char *
boards_subject_dup_name (const BoardsSubject *self)
{
  if (self->kind == BOARDS_SUBJECT_HOMEWORK)
    return g_strdup (boards_homework_get_title (self->homework));
  if (self->kind == BOARDS_SUBJECT_ROOM)
    return g_strjoin (" · ", _ ("In the Room"), boards_homework_get_title (self->homework), NULL);

  return g_strjoin (" · ", self->kind == BOARDS_SUBJECT_LESSONS ? _ ("Lessons") : _ ("Puzzles"),
                    _ (boards_rules_get_info (self->rules)->name), NULL);
}

BoardsResults *
boards_subject_dup_results (const BoardsSubject *self, BoardsNavigator *navigator)
{
  BoardsClassroom *classroom = boards_classroom_get (navigator);
  g_autoptr (GArray) players = NULL;
  BoardsResults *results;

  if (self->kind == BOARDS_SUBJECT_ROOM)
    return boards_classroom_get_sharing (classroom, self->homework) == BOARDS_SHARING_HANDED_OUT
               ? boards_classroom_dup_results (classroom)
               : NULL;

  if (self->kind == BOARDS_SUBJECT_HOMEWORK)
    results = boards_results_new_for_homework (self->homework);
  else if (self->kind == BOARDS_SUBJECT_LESSONS)
    results = boards_results_new_for_course (self->rules);
  else
    results = boards_results_new_for_puzzles (self->rules);

  players = boards_profiles_list (boards_navigator_get_profiles (navigator));
  for (guint i = 0; i < players->len; i++)
    {
      const BoardsProfile *player = &g_array_index (players, BoardsProfile, i);
      g_autoptr (GSettings) settings = boards_settings_dup_for_player (player->id);

      boards_results_add_player (results, boards_profile_get_name (player), settings);
    }

  return results;
}
