/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-move.h"

G_BEGIN_DECLS

/* For an object that answers a GTask later, from the main loop. `question` points to the field that
 * holds the task, which is NULL while nothing is asked. */

/* Keeps the task until it is answered or cancelled. An older one is withdrawn. */
void boards_pending_task_hold (GTask **question, GTask *task);

/* Each does nothing if nothing is asked, and the first then returns FALSE. */
gboolean boards_pending_task_answer_move (GTask **question, const BoardsMove *move);
void boards_pending_task_answer_boolean (GTask **question, gboolean answer);

G_END_DECLS
