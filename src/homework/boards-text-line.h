/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A user's text as one trimmed and printable line of at most `max_length` characters, for the
 * caller to free. */
char *boards_text_make_line (const char *text, guint max_length);

G_END_DECLS
