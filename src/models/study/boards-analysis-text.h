/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-analyst.h"
#include "boards-game-model.h"

G_BEGIN_DECLS

/* The best lines for the position on a page, in words. The caller frees each text. */

/* "Thinking… Depth 12" or "Best Lines" */
char *boards_analysis_describe_state (BoardsAnalyst *analyst);

void boards_analysis_speak (BoardsAnalyst *analyst, BoardsGameModel *page);

G_END_DECLS
