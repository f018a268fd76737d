/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* The file of a stored match: its rounds, each with a tag that gives the format's version. */

/* The caller frees the text. */
char *boards_saved_match_format (const GPtrArray *rounds);

/* Returns the rounds without their version tag. Unlike a file that a user opens, this one has to be
 * flawless, since it is going to be written over. */
GPtrArray *boards_saved_match_load (const char *path, GError **error);

/* What tells one match from another, or NULL. */
const char *boards_saved_match_get_id (const GPtrArray *rounds);

/* Whether both have an id, and the same one. */
gboolean boards_saved_match_is_same (const GPtrArray *a, const GPtrArray *b);

/* Whether `later` has every move, comment and result of `earlier`. */
gboolean boards_saved_match_continues (const GPtrArray *later, const GPtrArray *earlier);

G_END_DECLS
