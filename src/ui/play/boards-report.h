/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"

G_BEGIN_DECLS

/* How a finished round is told to its players. All texts are translated; some may be NULL. */
typedef struct
{
  char *art;
  char *heading;
  char *ending; /* Why it ended */
  gboolean happy;

  guint stars;
  guint possible_stars; /* 0 if there are none to give */
  char *stars_reason;

  char *summary;    /* The total of stars, or who won each round */
  const char *note; /* About the record */
} BoardsReport;

/* About the last round of `card`, which is over. */
void boards_report_init (BoardsReport *self, const BoardsMatchData *card, gboolean new_record);

void boards_report_clear (BoardsReport *self);

/* A nickname, or "Player 1" or "Player 2". */
const char *boards_name_seat (const BoardsSetup *setup, BoardsSeat seat);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BoardsReport, boards_report_clear)

G_END_DECLS
