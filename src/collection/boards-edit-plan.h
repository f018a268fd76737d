/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-contents.h"

G_BEGIN_DECLS

/* A change to contents: the splices of the text, and the games that the new text has to hold. It is
 * filled in from the start of the text to its end. */
typedef struct
{
  const BoardsContents *old;
  gboolean separate; /* Whether to end the game before each change with a star */
  GArray *splices;   /* Of BoardsSplice */

  /* Private */
  GArray *games;
  guint n_passed; /* The old games that are kept or dropped so far */
  gssize shift;   /* From an old offset after the last splice to the new one */
  gboolean after_splice;
} BoardsEditPlan;

/* Fills in a plan. It may be called twice, each time with an empty one. */
typedef void (*BoardsEditPlanFunc) (BoardsEditPlan *plan, gpointer user_data);

/* Keeps the old games before `index` that have not been passed. */
void boards_edit_plan_keep_until (BoardsEditPlan *self, guint index);

/* Passes the next old game without keeping it. */
void boards_edit_plan_drop (BoardsEditPlan *self);

/* Replaces a part of the old text, and returns the offset of `text` in the new one. `line_end` is
 * as in BoardsSplice. */
gsize boards_edit_plan_splice (BoardsEditPlan *self,
                               gsize start,
                               gsize end,
                               const char *text,
                               const char *line_end);

/* Expects a game at this offset of the new text, which is `length` long without the white space
 * after it. `entry` is NULL for a new game, or else the one that it stands for, as it was or
 * `changed`. */
void boards_edit_plan_expect (BoardsEditPlan *self,
                              gsize start,
                              gsize length,
                              BoardsFileEntry *entry,
                              gboolean changed);

/* Makes a plan with `func`, keeps the games after it, and carries it out. If games would run
 * together, it tries again with `separate`. `splices`, which may be NULL, receives those made. */
BoardsContents *boards_edit_plan_run (const BoardsContents *old,
                                      BoardsEditPlanFunc func,
                                      gpointer user_data,
                                      GArray **splices,
                                      GError **error);

G_END_DECLS
