/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework-model.h"

G_BEGIN_DECLS

/* What the page of some homework passes on to another page, to a file or to the room. */

void boards_homework_choose_lessons (BoardsHomeworkModel *page);
void boards_homework_save (BoardsHomeworkModel *page);
void boards_homework_show_results (BoardsHomeworkModel *page);
void boards_homework_give (BoardsHomeworkModel *page);
void boards_homework_take_back (BoardsHomeworkModel *page);
void boards_homework_ask_to_send (BoardsHomeworkModel *page);
void boards_homework_stop_sending (BoardsHomeworkModel *page);

G_END_DECLS
