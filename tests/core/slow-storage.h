/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-storage.h"

G_BEGIN_DECLS

#define TYPE_SLOW_STORAGE (slow_storage_get_type ())
G_DECLARE_FINAL_TYPE (SlowStorage, slow_storage, SLOW, STORAGE, GObject)

/* A storage whose writes end only when the test says so. */
struct _SlowStorage
{
  GObject parent_instance;

  GPtrArray *rounds; /* As last saved */
  gboolean finished;
  GQueue writes;
};

void slow_storage_end_writes (SlowStorage *self);

G_END_DECLS
