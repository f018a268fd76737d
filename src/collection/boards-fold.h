/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Appends valid UTF-8 in the form in which it is searched and sorted: in lower case, without
 * accents, and with one space between words. */
void boards_fold_append (GString *out, const char *text);

/* The same as a string, for the caller to free. NULL gives "". */
char *boards_fold (const char *text);

G_END_DECLS
