/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *folder; /* Of seeds, under tests */
  void (*run) (const char *bytes, gsize length);
  const char *const *pieces; /* Worth inserting, up to a NULL */
} FuzzTarget;

/* A test that runs a FuzzTarget on each seed and on changes of it, the same ones every time. */
void seeded_fuzz (gconstpointer data);

G_END_DECLS
