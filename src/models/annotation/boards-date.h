/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Reads a date as people type it, and returns it as a tag holds it: "2026.03.14", or "2026.??.??"
 * if only the year is known. The day comes first unless the year does: "14/3/26", "2026-03-14",
 * "3/2026". A month may be named, in English or the user's language, and in any place. A year of
 * two digits is the latest that is not more than one after `this_year`. */
char *boards_date_parse (const char *text, guint this_year, GError **error);

G_END_DECLS
