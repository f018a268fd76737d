/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Whether the bytes are one JSON object as RFC 8259 has it, in UTF-8, at most eight levels deep and
 * with no NUL or half of a surrogate pair in a string.
 *
 * Nothing else may reach json-glib: 1.6 recurses without limit, takes comments and assignments, and
 * asserts on some escapes. */
gboolean boards_json_check (const char *text, gsize length);

G_END_DECLS
