/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-store.h"

G_BEGIN_DECLS

/* Gives the seed that makes a player the same person to a server from one run to the next. The
 * first call makes it. If it cannot be kept, it serves for this session. The caller frees it. */
void
boards_identity_load_async (BoardsStore *store, GAsyncReadyCallback callback, gpointer user_data);
char *boards_identity_load_finish (GAsyncResult *result);

G_END_DECLS
