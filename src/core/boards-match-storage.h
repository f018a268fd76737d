/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MATCH_STORAGE (boards_match_storage_get_type ())
G_DECLARE_INTERFACE (BoardsMatchStorage, boards_match_storage, BOARDS, MATCH_STORAGE, GObject)

/* Where a match is saved. It reports its own failures: play goes on either way. */
struct _BoardsMatchStorageInterface
{
  GTypeInterface parent_iface;

  /* Returns TRUE on the task when the write has ended, well or badly. */
  void (*save) (BoardsMatchStorage *self, GPtrArray *rounds, gboolean finished, GTask *task);
};

/* `rounds` has a BoardsRecord for each round so far, and must not change afterwards. Cancelling
 * does not stop the write. */
void boards_match_storage_save_async (BoardsMatchStorage *self,
                                      GPtrArray *rounds,
                                      gboolean finished,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Returns FALSE only if it was cancelled. */
gboolean boards_match_storage_save_finish (BoardsMatchStorage *self, GAsyncResult *result);

G_END_DECLS
