/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-keeper.h"
#include "boards-move.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COURIER (boards_courier_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCourier, boards_courier, BOARDS, COURIER, GObject)

/* The keeper of a match that a server stores. A match shows a move only once it is kept, so holding
 * the answer until the server has the move means that none is ever shown and then lost.
 *
 *   void "held" ()  The match waits for boards_courier_release(). */

BoardsCourier *boards_courier_new (void);

/* The last round as the waiting match wants it kept, or NULL. */
const BoardsRecord *boards_courier_get_held (BoardsCourier *self);

void boards_courier_release (BoardsCourier *self);

G_END_DECLS
