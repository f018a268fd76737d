/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* For an object that answers a GTask later, from the main loop. `question` points to the field that
 * holds the task, which is NULL while nothing is asked. */

/* Keeps the task until it is taken or cancelled. An older one is withdrawn. */
void boards_question_hold (GTask **question, GTask *task);

/* The task, for the caller to answer and unref, or NULL. */
GTask *boards_question_take (GTask **question);

G_END_DECLS
