/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-info.h"
#include "boards-token.h"

G_BEGIN_DECLS

/* PDN and PGN have no way to write a closing brace in a comment, or a line end in a tag. Such
 * characters, and those that would control a terminal, are written as in HTML: "&#125;". Each
 * function appends to `out`. */

void boards_escape_value (GString *out, const char *value, BoardsFormat format);

/* `reserved` has any more ASCII characters that must not appear as they are. */
void boards_escape_comment (GString *out, const char *comment, const char *reserved);

void boards_unescape_value (GString *out, BoardsSpan span);

/* Leaves out the spaces round the text. */
void boards_unescape_comment (GString *out, BoardsSpan span);

G_END_DECLS
