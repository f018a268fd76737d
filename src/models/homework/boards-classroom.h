/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-results.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CLASSROOM (boards_classroom_get_type ())
G_DECLARE_FINAL_TYPE (BoardsClassroom, boards_classroom, BOARDS, CLASSROOM, GObject)

/* The homework of an online room, for the pages, which know nothing of the network. Its owner tells
 * it what the server says, and passes its signals on. An exercise is a puzzle or a step of a
 * lesson, and has an id.
 *
 *   void "hand-out" (const char *title, const char *text, GStrv exercises)
 *   void "withdraw" ()
 *   void "report"   (const char *exercise, guint stars)  Only once the pupil has agreed to it.
 *   void "changed"  ()  Anything that the getters or the results give has changed. */

/* Returns a reference to the navigator's one classroom. Closing it forgets the room. */
BoardsClassroom *boards_classroom_new (BoardsNavigator *navigator);
void boards_classroom_close (BoardsClassroom *self);

/* What the server says */

void boards_classroom_set_organizer (BoardsClassroom *self, gboolean is_organizer);

/* A NULL `text` is no homework. A pupil's is stored on this computer, to be found again later. */
void boards_classroom_set_homework (BoardsClassroom *self,
                                    const char *text,
                                    const char *const *exercises);

/* The results are replaced as a whole: clear them, add each pupil, and commit. `stars` has an entry
 * for each of the exercises that were set. */
void boards_classroom_clear_results (BoardsClassroom *self);
void boards_classroom_add_result (BoardsClassroom *self, const char *name, const guint8 *stars);
void boards_classroom_commit_results (BoardsClassroom *self);

/* For the lobby */

/* "Forks · Solved: 2 of 6" for a pupil, or "Forks · Finished: 3 of 22" for the organizer. NULL if
 * there is no homework. The caller frees it. */
char *boards_classroom_dup_summary (BoardsClassroom *self);

/* Opens the room's homework. It does nothing if there is none, and neither does the next. */
void boards_classroom_open (BoardsClassroom *self);
void boards_classroom_show_results (BoardsClassroom *self);

/* Opens the list from which the organizer chooses or makes what to hand out. */
void boards_classroom_hand_out (BoardsClassroom *self);

/* For the pages */

/* The server's limits, of which the second is in bytes. */
#define BOARDS_MAX_ROOM_EXERCISES 200
#define BOARDS_MAX_ROOM_TEXT (128 * 1024)

typedef enum
{
  BOARDS_SHARING_NONE,       /* It is not the room's homework */
  BOARDS_SHARING_HANDED_OUT, /* For the organizer */
  BOARDS_SHARING_WITHHELD,   /* The pupil has not agreed to send its stars */
  BOARDS_SHARING_SENT,
} BoardsSharing;

/* The same classroom, which the navigator owns. */
BoardsClassroom *boards_classroom_get (BoardsNavigator *navigator);

gboolean boards_classroom_is_organizer (BoardsClassroom *self);
BoardsSharing boards_classroom_get_sharing (BoardsClassroom *self, BoardsHomework *homework);

/* Asks the pupil whether to send the stars of homework that is withheld. */
void boards_classroom_ask_to_send (BoardsClassroom *self, BoardsHomework *homework);

/* Withholds further stars, until the pupil agrees again. */
void boards_classroom_stop_sending (BoardsClassroom *self);

/* Whether the room has this homework as it is now, with no change since it was handed out. */
gboolean boards_classroom_is_up_to_date (BoardsClassroom *self, BoardsHomework *homework);

/* For the organizer. Each asks first if results would be lost. */
void boards_classroom_give (BoardsClassroom *self, BoardsHomework *homework);
void boards_classroom_take_back (BoardsClassroom *self);

/* The room's homework, or NULL. */
BoardsHomework *boards_classroom_get_homework (BoardsClassroom *self);

/* For the caller to free. NULL unless the organizer has handed something out. */
BoardsResults *boards_classroom_dup_results (BoardsClassroom *self);

G_END_DECLS
