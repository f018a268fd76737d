/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each takes any bytes, and aborts if a reader breaks one of its promises. libFuzzer and test-fuzz
 * both drive them. */

/* One message from a client. */
void fuzz_request (const char *bytes, gsize length);

/* One message from a server. */
void fuzz_reply (const char *bytes, gsize length);

/* What happens in one room, a line each: a letter, the digit of a seat, and for "r" a request. The
 * other letters are "a" for away, "h" for here, "l" for left, "w" to wait and "k" to restart. The
 * first line is the request that opens the room. */
void fuzz_referee (const char *bytes, gsize length);

G_END_DECLS
