/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-keeper.h"

G_BEGIN_DECLS

#define TYPE_SLOW_KEEPER (slow_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SlowKeeper, slow_keeper, SLOW, KEEPER, GObject)

/* A keeper whose writes end only when the test says so. */
struct _SlowKeeper
{
  GObject parent_instance;

  GPtrArray *rounds; /* As last kept */
  gboolean finished;
  GQueue writes;
};

void slow_keeper_end_writes (SlowKeeper *self);

G_END_DECLS
