/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How a finished round or puzzle is told to its players. All texts are translated; any but `art`,
 * `heading` and the first button's may be NULL. It owns those that are not const. */
typedef struct
{
  char *art;
  char *last_move;
  char *heading;
  char *ending; /* Why it ended */
  gboolean happy;
  gboolean celebrated; /* Whether it gets confetti */

  /* A record or a medal, which leads the card */
  const char *prize, *prize_art;

  guint stars;
  guint possible_stars; /* 0 if there are none to give */
  char *stars_reason;

  char *summary;    /* The total of stars, or who won each round */
  const char *note; /* About the record */

  /* The button that goes on, and a lesser one */
  const char *next_label, *next_action;
  const char *other_label, *other_action;

  /* A wide button with a drawing, such as the face of a stronger Robot */
  char *challenge_label, *challenge_art;
  const char *challenge_action;
} BoardsReport;

void boards_report_free (BoardsReport *self);

/* All of it as sentences for a screen reader, for the caller to free. */
char *boards_report_describe (const BoardsReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsReport, boards_report_free)

G_END_DECLS
