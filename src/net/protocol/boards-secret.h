/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Fills `text` with `length` characters of `alphabet` that nobody can guess, and a NUL. */
void boards_secret_make (char *text, gsize length, const char *alphabet);

void boards_secret_make_hex (char *text, gsize length);

/* What the server keeps of a token. A token is as random as a key, so it needs no salt. */
char *boards_secret_hash (const char *token);

/* Fills `id` with the first `length` digits of the hash of two texts. */
void boards_secret_derive (char *id, gsize length, const char *secret, const char *text);

/* The time that it takes does not tell how much of `guess` is right. */
gboolean boards_secret_equal (const char *secret, const char *guess);

G_END_DECLS
