/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The accessibility bus, for what GTK does not tell of it. */

typedef enum
{
  BOARDS_LISTENS_FOR_ANNOUNCEMENTS = 1 << 0,  /* Orca 45 and later */
  BOARDS_LISTENS_FOR_TEXT_SELECTION = 1 << 1, /* Every Orca */
} BoardsListeners;

/* Our own connection, beside GTK's, or NULL if there is no such bus. The caller does not own it. */
GDBusConnection *boards_a11y_bus_get (void);

/* Asks which events the running assistive tools have registered for. */
void boards_a11y_bus_get_listeners (GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

/* Returns FALSE only if the question was cancelled. Without an answer, nobody listens. */
gboolean boards_a11y_bus_get_listeners_finish (GAsyncResult *result, BoardsListeners *listeners);

G_END_DECLS
