/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A copy that is safe on one line of a terminal or a label: invalid UTF-8 is replaced, and control
 * characters and overrides of the text direction become escapes such as \x1b. */
char *boards_text_make_printable (const char *text);

/* Appends a sentence or a heading to those in `text`, and ends it with a full stop if it has no
 * mark of its own, so that speech pauses there. NULL adds nothing. */
void boards_text_append_sentence (GString *text, const char *sentence);

/* Appends an item to a list, after `separator` if it is not the first. NULL adds nothing. */
void boards_text_append_item (GString *list, const char *separator, const char *item);

G_END_DECLS
