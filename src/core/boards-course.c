/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-course.h"

gboolean
boards_course_find_lesson (const BoardsCourse *self, const char *id, guint *index)
{
  g_return_val_if_fail (self != NULL && index != NULL, FALSE);

  for (guint i = 0; i < self->n_lessons; i++)
    if (g_strcmp0 (self->lessons[i].id, id) == 0)
      {
        *index = i;
        return TRUE;
      }

  return FALSE;
}
