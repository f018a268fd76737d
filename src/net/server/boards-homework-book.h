/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-database.h"
#include "boards-directory.h"
#include "boards-feed.h"
#include "boards-handout.h"

G_BEGIN_DECLS

/* The homework that a server hands out, and the best stars of each pupil for it. */
typedef struct _BoardsHomeworkBook BoardsHomeworkBook;

BoardsHomeworkBook *
boards_homework_book_load (BoardsDatabase *database, BoardsDirectory *directory, GError **error);

/* The directory still holds its pupils. */
void boards_homework_book_free (BoardsHomeworkBook *self);

/* The "homework" and "results" messages. */
BoardsFeed *boards_homework_book_get_handout_feed (BoardsHomeworkBook *self);
BoardsFeed *boards_homework_book_get_results_feed (BoardsHomeworkBook *self);

/* Takes the handout, which may be NULL. Only the stars for items that it has are kept. */
void boards_homework_book_set_handout (BoardsHomeworkBook *self, BoardsHandout *handout);

/* For a "stars" message. One about other homework is dropped, which is no error. */
gboolean boards_homework_book_report (BoardsHomeworkBook *self,
                                      const BoardsPeer *peer,
                                      JsonObject *message,
                                      GError **error);

G_END_DECLS
