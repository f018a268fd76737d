/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-hash.h"

#include <string.h>
#include <sys/mman.h>

#define BUCKET_SIZE (ITALIAN_HASH_WAYS * sizeof (guint64))
#define HUGE_PAGE_SIZE ((gsize) 2 << 20)

G_STATIC_ASSERT (sizeof (ItalianEntry) == sizeof (guint64));

ItalianHash *
italian_hash_new (gsize size)
{
  ItalianHash *self = g_new0 (ItalianHash, 1);

  self->n_buckets = size / BUCKET_SIZE;
  self->words = g_aligned_alloc (1, size, MIN (size, HUGE_PAGE_SIZE));
#ifdef MADV_HUGEPAGE
  /* Look-ups land anywhere, and with small pages nearly each would miss the processor's TLB. */
  if (size >= HUGE_PAGE_SIZE)
    madvise ((gpointer) self->words, size, MADV_HUGEPAGE);
#endif
  memset ((gpointer) self->words, 0, size);

  return self;
}

void
italian_hash_free (ItalianHash *self)
{
  g_aligned_free ((gpointer) self->words);
  g_free (self);
}
