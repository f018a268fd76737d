/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-move.h"

G_BEGIN_DECLS

/* For an object that completes a GTask later, from the main loop. `pending` points to the field
 * that stores the task, which is NULL while none is pending. */

/* Stores the task until it is completed or cancelled. An older one is cancelled. */
void boards_pending_task_set (GTask **pending, GTask *task);

/* Each does nothing if no task is pending, and the first then returns FALSE. */
gboolean boards_pending_task_return_move (GTask **pending, const BoardsMove *move);
void boards_pending_task_return_boolean (GTask **pending, gboolean answer);

G_END_DECLS
