/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-setup.h"

G_BEGIN_DECLS

/* Clocks and openings in words. The caller frees each text. */

/* "5 min + 3 s" or "No Clock" */
char *boards_name_clock (BoardsTimeControl control);

/* "Opening 28", or NULL for 0. */
char *boards_name_opening (guint number);

/* "3 Random Moves", "Table A" or "Opening 28", or NULL for a free opening. */
char *boards_name_opening_choice (BoardsOpeningChoice choice);

G_END_DECLS
