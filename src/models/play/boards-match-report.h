/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"
#include "boards-profiles.h"
#include "boards-report.h"

G_BEGIN_DECLS

/* The report on the last round of a match, which is over. `has_prize` says that it set a record or
 * won a medal. The caller adds the buttons' actions, and the labels of the first two. */
BoardsReport *boards_match_report_new (const BoardsMatchData *match,
                                       BoardsProfiles *profiles,
                                       gboolean has_prize);

/* The Robot after one that this match has beaten, or has taken every star from. Otherwise NULL. */
const BoardsLevel *boards_match_find_next_robot (const BoardsMatchData *match);

G_END_DECLS
