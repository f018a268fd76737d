/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* The number of move sequences of exactly `depth` plies. */
guint64 italian_board_count_leaves (const ItalianBoard *board, guint depth);

G_END_DECLS
