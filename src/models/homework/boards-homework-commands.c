/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-commands.h"

#include "boards-classroom.h"
#include "boards-homework-access.h"
#include "boards-lesson-choice-model.h"
#include "boards-results-model.h"

void
boards_homework_choose_lessons (BoardsHomeworkModel *page)
{
  boards_lesson_choice_model_open (boards_page_model_get_navigator (page),
                                   boards_homework_model_get_homework (page));
}

void
boards_homework_save (BoardsHomeworkModel *page)
{
  boards_save_homework (boards_page_model_get_navigator (page),
                        boards_homework_model_get_homework (page));
}

void
boards_homework_show_results (BoardsHomeworkModel *page)
{
  boards_results_model_open (boards_page_model_get_navigator (page),
                             boards_homework_model_get_homework (page));
}

void
boards_homework_give (BoardsHomeworkModel *page)
{
  boards_classroom_give (boards_classroom_get (boards_page_model_get_navigator (page)),
                         boards_homework_model_get_homework (page));
}

void
boards_homework_take_back (BoardsHomeworkModel *page)
{
  boards_classroom_take_back (boards_classroom_get (boards_page_model_get_navigator (page)));
}

void
boards_homework_ask_to_send (BoardsHomeworkModel *page)
{
  boards_classroom_ask_to_send (boards_classroom_get (boards_page_model_get_navigator (page)),
                                boards_homework_model_get_homework (page));
}

void
boards_homework_stop_sending (BoardsHomeworkModel *page)
{
  boards_classroom_stop_sending (boards_classroom_get (boards_page_model_get_navigator (page)));
}
