/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Each takes any bytes, and aborts if a reader breaks one of its promises. libFuzzer and test-fuzz
 * both drive them. */
void fuzz_pdn (const char *bytes, gsize length);
void fuzz_pgn (const char *bytes, gsize length);
void fuzz_fen (const char *bytes, gsize length);

G_END_DECLS
