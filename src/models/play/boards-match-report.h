/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"
#include "boards-report.h"

G_BEGIN_DECLS

/* The report on the last round of a match, which is over. The caller adds the buttons. */
BoardsReport *boards_match_report_new (const BoardsMatchData *match, gboolean new_record);

G_END_DECLS
