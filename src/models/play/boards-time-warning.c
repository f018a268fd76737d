/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-time-warning.h"

static const guint thresholds[] = { 10, 20, 60 };

gboolean
boards_time_warning_is_due (BoardsTimeWarning *self,
                            BoardsTimeControl control,
                            BoardsSide side,
                            guint left)
{
  guint *last = &self->last[side];
  guint reached = 0;

  /* Half of a short game's time is no emergency. */
  for (guint i = 0; i < G_N_ELEMENTS (thresholds) && reached == 0; i++)
    if (left <= thresholds[i] * 1000 && 2 * thresholds[i] < control.seconds)
      reached = thresholds[i];

  if (left > 2 * *last * 1000 && *last != 0)
    *last = reached;
  if (reached == 0 || (*last != 0 && reached >= *last))
    return FALSE;

  *last = reached;
  return TRUE;
}
