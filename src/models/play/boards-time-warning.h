/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-clock.h"

G_BEGIN_DECLS

/* When to tell a player that their time is short. A plain value that begins as zeros. */
typedef struct
{
  guint last[BOARDS_N_SIDES]; /* The seconds of the latest warning, or 0 */
} BoardsTimeWarning;

/* Returns TRUE once as the time that is left, in milliseconds, falls to 60, 20 and 10 seconds. A
 * warning is given again only after increments have more than doubled that time. */
gboolean boards_time_warning_is_due (BoardsTimeWarning *self,
                                     BoardsTimeControl control,
                                     BoardsSide side,
                                     guint left);

G_END_DECLS
