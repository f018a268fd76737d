/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Opens a file as the window does, searches it and changes it. It prints how long each step took,
 * and the longest time for which the main loop did not turn. Returns an exit status. */
int run_session (const char *path);

G_END_DECLS
