/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_KEEPER (boards_keeper_get_type ())
G_DECLARE_INTERFACE (BoardsKeeper, boards_keeper, BOARDS, KEEPER, GObject)

/* Where a match is saved. A keeper reports its own failures: play goes on either way. */
struct _BoardsKeeperInterface
{
  GTypeInterface parent_iface;

  /* Returns TRUE on the task when the write has ended, well or badly. */
  void (*keep) (BoardsKeeper *self, GPtrArray *rounds, gboolean finished, GTask *task);
};

/* `rounds` has a BoardsRecord for each round so far. Cancelling does not stop the write. */
void boards_keeper_keep_async (BoardsKeeper *self,
                               GPtrArray *rounds,
                               gboolean finished,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* Returns FALSE only if it was cancelled. */
gboolean boards_keeper_keep_finish (BoardsKeeper *self, GAsyncResult *result);

G_END_DECLS
