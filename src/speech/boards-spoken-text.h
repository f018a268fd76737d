/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The language in which gettext answers at present, such as "ro". The caller frees it. */
char *boards_spoken_text_get_language (void);

/* A copy with the moves in words, since a synthesizer reads "22-18" as "22 dash 18" and "22x13" as
 * "22 ex 13". Invalid UTF-8 is replaced. */
char *boards_spoken_text_expand_moves (const char *text);

G_END_DECLS
