/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Reports how much of a long job is done, from 0 to 1. */
typedef void (*BoardsProgressFunc) (double fraction, gpointer user_data);

/* `func`, which may be NULL, is called in the task's main context, but never once the task has
 * completed or is cancelled. */
void boards_progress_connect (GTask *task, BoardsProgressFunc func, gpointer user_data);
/* A BoardsProgressFunc for the worker thread of a connected task. */
void boards_progress_report (double fraction, gpointer task);

G_END_DECLS
