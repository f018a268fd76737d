/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define BOARDS_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define BOARDS_PARAM_WRITABLE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* Notifies each property of `object` whose value differs from the one at the last call. A model
 * computes its properties when they are read, so this is all that it has to do after a change. */
void boards_notify_changes (gpointer object);

G_END_DECLS
