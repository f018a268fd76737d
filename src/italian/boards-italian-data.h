/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A file of data/ that is built into the program. A zero byte follows it, and it is never freed.
 * `size` may be NULL. */
gconstpointer italian_get_data (const char *name, gsize *size);

G_END_DECLS
