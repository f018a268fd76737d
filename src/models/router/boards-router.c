/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-router.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-choices.h"
#include "boards-collection-model.h"
#include "boards-course-model.h"
#include "boards-editor-model.h"
#include "boards-endgame-list-model.h"
#include "boards-history-model.h"
#include "boards-home-model.h"
#include "boards-homework-access.h"
#include "boards-homework-addition.h"
#include "boards-homework-import-model.h"
#include "boards-homework-list-model.h"
#include "boards-homework-model.h"
#include "boards-homework-reader.h"
#include "boards-launch.h"
#include "boards-lesson-model.h"
#include "boards-loading-model.h"
#include "boards-local-match-model.h"
#include "boards-mistakes.h"
#include "boards-open-match.h"
#include "boards-players-model.h"
#include "boards-puzzle-list-model.h"
#include "boards-registry.h"
#include "boards-solution-model.h"
#include "boards-study-model.h"
#include "boards-unsaved-work.h"
#include "boards-wording.h"

#if HAVE_ONLINE
#include "boards-connect-model.h"
#endif

#define MAX_POSITION_LENGTH 1000

/* Takes the page. */
static void
push (BoardsNavigator *navigator, gpointer page)
{
  boards_navigator_push (navigator, page, NULL);
  g_object_unref (page);
}

/* `match` may be NULL. */
static void
collect_mistakes (BoardsNavigator *navigator, BoardsMatch *match)
{
  if (match != NULL)
    boards_mistakes_watch (match, G_OBJECT (navigator));
}

static void
start_new_game (BoardsNavigator *navigator)
{
  BoardsPageModel *page = boards_navigator_find_game_page (navigator);
  BoardsSetup setup;

  if (BOARDS_IS_LOCAL_MATCH_MODEL (page))
    boards_local_match_model_get_next_setup (BOARDS_LOCAL_MATCH_MODEL (page), &setup);
  else
    boards_choices_read_setup (boards_page_model_get_rules (page), &setup);
  collect_mistakes (navigator, boards_open_new_match (navigator, &setup));
}

/* A map of that course which is open already is used again. */
static void
learn (BoardsNavigator *navigator, BoardsRules *rules, const char *lesson)
{
  BoardsCourseModel *map = boards_navigator_find (navigator, BOARDS_TYPE_COURSE_MODEL);
  guint index;

  if (!boards_navigator_check_leaving (navigator))
    return;

  if (map != NULL && boards_page_model_get_rules (map) == rules)
    boards_navigator_return_to (navigator, map);
  else
    push (navigator, boards_course_model_new (navigator, rules));

  map = boards_navigator_find (navigator, BOARDS_TYPE_COURSE_MODEL);
  if (map != NULL &&
      boards_course_find_lesson (boards_rules_get_info (rules)->course, lesson, &index))
    boards_course_model_open (map, index);
}

static void
do_lesson (BoardsNavigator *navigator, BoardsRules *rules, const char *lesson)
{
  guint index;

  if (boards_course_find_lesson (boards_rules_get_info (rules)->course, lesson, &index))
    push (navigator, boards_lesson_model_new_single (navigator, rules, index));
}

static void
edit (BoardsNavigator *navigator)
{
  BoardsPageModel *page = boards_navigator_get_page (navigator);
  BoardsBoardModel *board = BOARDS_IS_BOARD_MODEL (page) ? BOARDS_BOARD_MODEL (page) : NULL;
  BoardsEditorModel *editor = boards_editor_model_new (
      navigator, boards_page_model_get_rules (boards_navigator_find_game_page (navigator)),
      board != NULL ? boards_board_model_get_position (board) : NULL);

  boards_board_model_set_flipped (BOARDS_BOARD_MODEL (editor),
                                  board != NULL && boards_board_model_get_flipped (board));
  boards_editor_model_set_for_homework (
      editor, BOARDS_IS_HOMEWORK_MODEL (page) &&
                  boards_is_own_homework (navigator, boards_homework_model_get_homework (
                                                         BOARDS_HOMEWORK_MODEL (page))));
  push (navigator, editor);
}

static void
study_position (BoardsNavigator *navigator,
                BoardsRules *rules,
                const BoardsPosition *position,
                gboolean flipped)
{
  g_autoptr (GPtrArray) rounds = boards_record_array_new ();
  BoardsStudyModel *study;

  g_ptr_array_add (rounds, boards_record_new (rules, position));
  study = boards_study_model_new (navigator, rounds, BOARDS_STUDY_PLAIN);
  boards_board_model_set_flipped (BOARDS_BOARD_MODEL (study), flipped);
  push (navigator, study);
}

static void
analyse_line (BoardsNavigator *navigator, const BoardsRoute *route)
{
  g_autoptr (BoardsStudyModel) study =
      boards_study_model_new (navigator, route->rounds, BOARDS_STUDY_PLAIN);

  boards_board_model_set_flipped (BOARDS_BOARD_MODEL (study), route->flipped);
  push (navigator, g_object_ref (study));
  g_object_set (study, "analysis", TRUE, NULL);
}

static void
enter_game (BoardsNavigator *navigator, const BoardsRoute *route)
{
  BoardsRules *current = boards_page_model_get_rules (boards_navigator_find_game_page (navigator));

  push (navigator,
        boards_study_model_new_empty (navigator, route->rules != NULL ? route->rules : current,
                                      route->collection));
}

static void
open_entry (BoardsNavigator *navigator, const BoardsRoute *route)
{
  g_autoptr (BoardsStudyModel) study = boards_study_model_new_for_entry (navigator, route);

  if (study != NULL)
    boards_navigator_replace (navigator, route->replaced, study);
}

/* A pupil must not be shown the solutions of a file that was handed out. */
static void
open_loaded (BoardsNavigator *navigator, BoardsRoute route)
{
  g_autoptr (BoardsFileEntry) first = g_list_model_get_item (G_LIST_MODEL (route.collection), 0);
  g_autoptr (BoardsParsedGame) game = boards_file_entry_read (first);

  route.entry = first;
  if (boards_is_handed_out (game))
    route.kind = BOARDS_ROUTE_SOLVE;
  else if (g_list_model_get_n_items (G_LIST_MODEL (route.collection)) == 1)
    route.kind = BOARDS_ROUTE_FILE_ENTRY;
  else
    route.kind = BOARDS_ROUTE_COLLECTION;
  boards_navigator_open (navigator, &route);
}

static void
open_file (BoardsNavigator *navigator, GFile *file, const char *encoding)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, encoding);
  g_autofree char *name = boards_name_file (file);

  boards_loading_model_start (navigator, loader, name);
}

/* Even a faulty one, whose fault should be told as that of a position. Unlike a game, a position
 * is one line that has its parts divided by colons or slashes from its first word on. */
static gboolean
looks_like_position (const char *text)
{
  return g_regex_match_simple ("^\\s*(\\pL\\s*:.*|(\\w+/){3}.*)\\s*$", text, 0, 0);
}

/* An editor in view gets the position. Returns FALSE if the text is not meant as one. */
static gboolean
open_position (BoardsNavigator *navigator, const char *text)
{
  BoardsPageModel *page = boards_navigator_get_page (navigator);
  BoardsRules *preferred = BOARDS_IS_BOARD_MODEL (page) ? boards_page_model_get_rules (page)
                                                        : boards_registry_get_default ();
  g_autofree char *line = g_strstrip (g_strdup (text));
  g_autoptr (GError) error = NULL;
  BoardsPosition position;
  BoardsRules *rules = boards_registry_parse_position (preferred, line, &position, &error);

  if (rules == NULL && !looks_like_position (line))
    return FALSE;

  if (rules == NULL)
    boards_navigator_show_open_error (navigator, _ ("Pasted Text"), error->message);
  else if (BOARDS_IS_EDITOR_MODEL (page))
    boards_editor_model_set_position (BOARDS_EDITOR_MODEL (page), rules, &position);
  else
    study_position (navigator, rules, &position, FALSE);
  return TRUE;
}

static void
open_text (BoardsNavigator *navigator, const char *text)
{
  g_autoptr (BoardsLoader) loader = NULL;

  if (strlen (text) <= MAX_POSITION_LENGTH && g_utf8_validate (text, -1, NULL) &&
      open_position (navigator, text))
    return;

  loader = boards_loader_new_for_text (text);
  boards_loading_model_start (navigator, loader, NULL);
}

static void
on_player_changed (GObject *navigator, GAsyncResult *result, gpointer data)
{
  if (boards_router_change_player_finish (result))
    boards_launch_run_async (boards_launch_new_for_player (), BOARDS_NAVIGATOR (navigator), NULL,
                             NULL);
}

static void
follow_route (BoardsNavigator *navigator, const BoardsRoute *route)
{
  switch (route->kind)
    {
    case BOARDS_ROUTE_NEW_GAME:
      start_new_game (navigator);
      break;
    case BOARDS_ROUTE_PLAY:
      collect_mistakes (navigator, boards_open_new_match (navigator, route->setup));
      break;
    case BOARDS_ROUTE_RESUME:
      if (route->rounds != NULL)
        collect_mistakes (navigator, boards_open_earlier_match (navigator, route->rounds));
      else
        collect_mistakes (navigator, boards_open_unfinished_match (navigator, route->rules));
      break;
    case BOARDS_ROUTE_ONLINE:
#if HAVE_ONLINE
      boards_connect_model_open (navigator);
#endif
      break;
    case BOARDS_ROUTE_COURSE:
      learn (navigator, route->rules, route->text);
      break;
    case BOARDS_ROUTE_PUZZLES:
      push (navigator, boards_puzzle_list_model_new (navigator, route->rules));
      break;
    case BOARDS_ROUTE_ENDGAMES:
      push (navigator, boards_endgame_list_model_new (navigator, route->rules));
      break;
    case BOARDS_ROUTE_LESSON:
      do_lesson (navigator, route->rules, route->text);
      break;
    case BOARDS_ROUTE_HOMEWORK:
      boards_homework_list_model_open (navigator);
      break;
    case BOARDS_ROUTE_SOLVE:
      boards_homework_import_model_start (navigator, route->collection, route->text,
                                          route->replaced);
      break;
    case BOARDS_ROUTE_MAKE_PUZZLE:
      push (navigator, boards_solution_model_new (navigator, route));
      break;
    case BOARDS_ROUTE_CHOOSE_PUZZLES:
      push (navigator, boards_puzzle_list_model_new_for_homework (navigator, route->rules));
      break;
    case BOARDS_ROUTE_ADD_PUZZLES:
      boards_add_puzzles_to_homework (navigator, route->rules, route->indices);
      break;
    case BOARDS_ROUTE_HISTORY:
      push (navigator, boards_history_model_new (navigator));
      break;
    case BOARDS_ROUTE_PLAYERS:
      boards_players_model_open (navigator, route->profile);
      break;
    case BOARDS_ROUTE_PLAYER:
      boards_router_change_player_async (navigator, route->profile, on_player_changed, NULL);
      break;
    case BOARDS_ROUTE_EDITOR:
      edit (navigator);
      break;
    case BOARDS_ROUTE_POSITION:
      study_position (navigator, route->rules, route->position, route->flipped);
      break;
    case BOARDS_ROUTE_ANALYSIS:
      analyse_line (navigator, route);
      break;
    case BOARDS_ROUTE_REPLAY:
      push (navigator, boards_study_model_new (navigator, route->rounds, BOARDS_STUDY_REPLAY));
      break;
    case BOARDS_ROUTE_REVIEW:
      push (navigator, boards_study_model_new (navigator, route->rounds, BOARDS_STUDY_REVIEW));
      break;
    case BOARDS_ROUTE_FILE:
      open_file (navigator, route->file, route->encoding);
      break;
    case BOARDS_ROUTE_LOADED:
      open_loaded (navigator, *route);
      break;
    case BOARDS_ROUTE_FILE_ENTRY:
      open_entry (navigator, route);
      break;
    case BOARDS_ROUTE_ENTER_GAME:
      enter_game (navigator, route);
      break;
    case BOARDS_ROUTE_COLLECTION:
      boards_collection_model_follow_route (navigator, route);
      break;
    case BOARDS_ROUTE_TEXT:
      open_text (navigator, route->text);
      break;
    }
}

static void
set_home (BoardsNavigator *navigator)
{
  g_autoptr (BoardsHomeModel) home = boards_home_model_new (navigator);

  boards_navigator_set_home (navigator, home);
}

BoardsNavigator *
boards_router_new_navigator (BoardsProfiles *profiles)
{
  BoardsNavigator *navigator = boards_navigator_new (profiles, follow_route);

  set_home (navigator);
  return navigator;
}

static void change_player (GTask *task);

static void
on_leaving_confirmed (GObject *navigator, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  if (boards_confirm_leaving_finish (result))
    change_player (task);
  else
    g_task_return_boolean (task, FALSE);
}

static void
change_player (GTask *task)
{
  BoardsNavigator *navigator = g_task_get_source_object (task);
  BoardsAlert warning;

  if (!boards_navigator_check_leaving (navigator))
    g_task_return_boolean (task, FALSE);
  else if (boards_navigator_get_close_warning (navigator, &warning))
    {
      boards_navigator_show_message (navigator,
                                     _ ("Stop hosting before another player takes over."));
      g_task_return_boolean (task, FALSE);
    }
  else if (boards_navigator_has_unsaved_work (navigator))
    boards_confirm_leaving_async (navigator, NULL, on_leaving_confirmed, g_object_ref (task));
  else
    {
      boards_navigator_close (navigator);
      boards_profiles_use (boards_navigator_get_profiles (navigator), g_task_get_task_data (task));
      set_home (navigator);
      g_task_return_boolean (task, TRUE);
    }
}

void
boards_router_change_player_async (BoardsNavigator *navigator,
                                   const BoardsProfile *profile,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (navigator, NULL, callback, user_data);

  g_task_set_task_data (task, g_memdup2 (profile, sizeof *profile), g_free);
  change_player (task);
}

gboolean
boards_router_change_player_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
