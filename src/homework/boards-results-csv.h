/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-results.h"

G_BEGIN_DECLS

/* The table as CSV for a spreadsheet, for the caller to free: UTF-8 with a byte order mark, CRLF,
 * and every text in quotes. A name that a spreadsheet would take for a formula, a number, a date or
 * a truth value begins with an apostrophe. */
char *boards_results_write_csv (const BoardsResults *self, char separator);

/* What a spreadsheet expects in the user's locale: ';' where the comma is the decimal sign. */
char boards_csv_get_separator (void);

G_END_DECLS
