/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The characters of a person's name or nickname, and the bytes that hold any such. */
#define BOARDS_MAX_NAME_LENGTH 20
#define BOARDS_NAME_SIZE (4 * BOARDS_MAX_NAME_LENGTH + 1)

/* Writes a typed name to `name`, trimmed and normalized. Returns FALSE if it is too long, shows
 * nothing, or has a character that could break a line or turn it round. */
gboolean boards_name_clean (const char *text, char *name);

G_END_DECLS
