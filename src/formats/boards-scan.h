/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-outcome.h"

G_BEGIN_DECLS

/* The lexical elements of PDN and PGN, with the variants that word processors and typists produce.
 * Each function looks at UTF-8 text from `p`, and returns where its element ends. A "skip" returns
 * `p` if it is not there, and a "match" returns NULL. */

#define BOARDS_MOVE_TEXT_SIZE 40

/* Spaces of any kind, but no line end. */
const char *boards_skip_blanks (const char *p);

/* All that may stand between two moves and means nothing: spaces, line ends, commas, dots. */
const char *boards_skip_filler (const char *p);

/* One character of that filler. */
const char *boards_match_filler (const char *p);

const char *boards_match_quote (const char *p);

/* A move of any game. `text` receives it in plain signs, for the rules to read. */
const char *boards_match_move (const char *p, char text[BOARDS_MOVE_TEXT_SIZE]);

/* A move number with its dot or bracket: "12.", "12)". */
const char *boards_match_move_number (const char *p);

/* The X that stands for captures that have no alternative. */
const char *boards_match_captures (const char *p);

/* A reference to a note or a diagram: "(a)", "(7)", "(diag. 7)". */
const char *boards_match_note (const char *p);

const char *boards_match_result (const char *p, BoardsResult *result);

/* A sign that evaluates a move or a position. `standard` receives its spelling in PDN, or NULL if
 * it has that spelling already. */
const char *boards_match_mark (const char *p, const char **standard);

G_END_DECLS
