/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-player.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PERSON (boards_person_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPerson, boards_person, BOARDS, PERSON, GObject)

/* A player at this computer, whose moves come from the user interface.
 *
 *   void "draw-offered" ()  Ask the person, then call boards_person_answer_draw(). */

BoardsPerson *boards_person_new (void);

/* Returns FALSE if no move has been requested. */
gboolean boards_person_give_move (BoardsPerson *self, const BoardsMove *move);

/* Does nothing if the offer is no longer open. */
void boards_person_answer_draw (BoardsPerson *self, gboolean accept);

G_END_DECLS
