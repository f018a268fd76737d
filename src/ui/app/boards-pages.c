/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-pages.h"

#include "boards-collection-model.h"
#include "boards-collection-page.h"
#include "boards-course-model.h"
#include "boards-course-page.h"
#include "boards-editor-model.h"
#include "boards-editor-page.h"
#include "boards-endgame-list-model.h"
#include "boards-endgame-list-page.h"
#include "boards-endgame-model.h"
#include "boards-endgame-page.h"
#include "boards-history-model.h"
#include "boards-history-page.h"
#include "boards-home-model.h"
#include "boards-home-page.h"
#include "boards-homework-import-model.h"
#include "boards-homework-import-page.h"
#include "boards-homework-list-model.h"
#include "boards-homework-list-page.h"
#include "boards-homework-model.h"
#include "boards-homework-page.h"
#include "boards-homework-puzzle-model.h"
#include "boards-lesson-choice-model.h"
#include "boards-lesson-choice-page.h"
#include "boards-lesson-model.h"
#include "boards-lesson-page.h"
#include "boards-loading-model.h"
#include "boards-loading-page.h"
#include "boards-local-match-model.h"
#include "boards-local-match-page.h"
#include "boards-mistake-model.h"
#include "boards-players-model.h"
#include "boards-players-page.h"
#include "boards-profile-model.h"
#include "boards-profile-page.h"
#include "boards-puzzle-list-model.h"
#include "boards-puzzle-list-page.h"
#include "boards-puzzle-model.h"
#include "boards-puzzle-page.h"
#include "boards-results-model.h"
#include "boards-results-page.h"
#include "boards-solution-model.h"
#include "boards-solution-page.h"
#include "boards-study-model.h"
#include "boards-study-page.h"

#if HAVE_ONLINE
#include "boards-connect-model.h"
#include "boards-connect-page.h"
#include "boards-lobby-model.h"
#include "boards-lobby-page.h"
#include "boards-online-match-page.h"
#include "boards-tournament-model.h"
#include "boards-tournament-page.h"
#include "boards-tournament-setup-model.h"
#include "boards-tournament-setup-page.h"
#endif

static const struct
{
  GType (*model) (void);
  GType (*page) (void);
} pages[] = {
  { boards_home_model_get_type, boards_home_page_get_type },
  { boards_local_match_model_get_type, boards_local_match_page_get_type },
  { boards_study_model_get_type, boards_study_page_get_type },
  { boards_puzzle_list_model_get_type, boards_puzzle_list_page_get_type },
  { boards_puzzle_model_get_type, boards_puzzle_page_get_type },
  { boards_mistake_model_get_type, boards_puzzle_page_get_type },
  { boards_course_model_get_type, boards_course_page_get_type },
  { boards_lesson_model_get_type, boards_lesson_page_get_type },
  { boards_endgame_list_model_get_type, boards_endgame_list_page_get_type },
  { boards_endgame_model_get_type, boards_endgame_page_get_type },
  { boards_editor_model_get_type, boards_editor_page_get_type },
  { boards_history_model_get_type, boards_history_page_get_type },
  { boards_players_model_get_type, boards_players_page_get_type },
  { boards_profile_model_get_type, boards_profile_page_get_type },
  { boards_loading_model_get_type, boards_loading_page_get_type },
  { boards_collection_model_get_type, boards_collection_page_get_type },
  { boards_homework_list_model_get_type, boards_homework_list_page_get_type },
  { boards_homework_model_get_type, boards_homework_page_get_type },
  { boards_homework_import_model_get_type, boards_homework_import_page_get_type },
  { boards_homework_puzzle_model_get_type, boards_puzzle_page_get_type },
  { boards_solution_model_get_type, boards_solution_page_get_type },
  { boards_lesson_choice_model_get_type, boards_lesson_choice_page_get_type },
  { boards_results_model_get_type, boards_results_page_get_type },
#if HAVE_ONLINE
  { boards_connect_model_get_type, boards_connect_page_get_type },
  { boards_lobby_model_get_type, boards_lobby_page_get_type },
  { boards_online_match_model_get_type, boards_online_match_page_get_type },
  { boards_tournament_model_get_type, boards_tournament_page_get_type },
  { boards_tournament_setup_model_get_type, boards_tournament_setup_page_get_type },
#endif
};

BoardsPage *
boards_pages_create (BoardsPageModel *model)
{
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (G_OBJECT_TYPE (model) == pages[i].model ())
      return g_object_new (pages[i].page (), "model", model, NULL);
  g_return_val_if_reached (NULL);
}
