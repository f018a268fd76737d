/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Run-length coding of a long row of small values, in blocks that are read one at a time. A byte
 * stands for a value and a length. Where the value does not matter, either neighbour's run goes on
 * over it. */

#define ITALIAN_ANY_VALUE 0

typedef enum
{
  ITALIAN_RUNS_VERDICTS,  /* Values from 1 to 3, in long runs */
  ITALIAN_RUNS_DISTANCES, /* Values from 1 to 80, in short runs with wide gaps */
  ITALIAN_N_RUN_KINDS,
} ItalianRunKind;

typedef struct _ItalianRunWriter ItalianRunWriter;

static inline guint
italian_runs_get_block_size (ItalianRunKind kind)
{
  return kind == ITALIAN_RUNS_VERDICTS ? 1024 : 4096;
}

ItalianRunWriter *italian_run_writer_new (ItalianRunKind kind);
void italian_run_writer_free (ItalianRunWriter *self);

void italian_run_writer_append (ItalianRunWriter *self, const guint8 *values, gsize n_values);

/* Ends the last block. Returns the bytes of all blocks, and in `ends` a guint32 for where each of
 * them ends. The writer owns both. */
const GByteArray *italian_run_writer_finish (ItalianRunWriter *self, const GArray **ends);

/* The value at `place` in a block of `size` bytes, or ITALIAN_ANY_VALUE if it ends before that. */
guint italian_runs_read (ItalianRunKind kind, const guint8 *block, gsize size, guint place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianRunWriter, italian_run_writer_free)

G_END_DECLS
