/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt.h"

G_BEGIN_DECLS

/* An attempt in words. Every text is translated, and the caller frees it. */

/* One sentence on what to do. */
char *boards_attempt_describe_task (BoardsAttempt *self);

/* "Moves: 1 of 3", and that as a fraction. */
char *boards_attempt_describe_count (BoardsAttempt *self, double *fraction);

/* What became of the last try, or NULL. It tells what a refutation shows, and names no better
 * move. */
char *boards_attempt_describe_last_try (BoardsAttempt *self);

/* How to earn the stars that were lost, or NULL if none was. */
char *boards_attempt_describe_lost_stars (BoardsAttempt *self);

G_END_DECLS
