/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Speaks the Hub protocol on standard input and output, until `quit` or the end of input. */
void boards_hub_run (void);

G_END_DECLS
