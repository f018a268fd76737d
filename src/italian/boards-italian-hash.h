/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdatomic.h>

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* The transposition table. An entry is one atomic word, so that threads share
 * the table without locks. */

#define ITALIAN_HASH_WAYS 4
#define ITALIAN_HASH_NO_MOVE 127

typedef enum
{
  ITALIAN_BOUND_NONE,
  ITALIAN_BOUND_LOWER,
  ITALIAN_BOUND_UPPER,
  ITALIAN_BOUND_EXACT,
} ItalianBound;

typedef union
{
  guint64 word;
  struct
  {
    gint16 score;
    guint16 move : 7; /* An index into the generator's list */
    guint16 depth : 7;
    guint16 bound : 2;
    guint32 age : 3;
    guint32 check : 29; /* The high bits of the position's hash */
  };
} ItalianEntry;

typedef struct
{
  _Atomic guint64 *words;
  gsize n_buckets;
  guint age; /* One more for each search. The entries of earlier ones are replaced first. */
} ItalianHash;

/* `size` is in bytes, and a power of two. */
ItalianHash *italian_hash_new (gsize size);
void italian_hash_free (ItalianHash *self);

ITALIAN_INLINE _Atomic guint64 *
italian_hash_bucket (const ItalianHash *self, guint64 key)
{
  return &self->words[(key & (self->n_buckets - 1)) * ITALIAN_HASH_WAYS];
}

ITALIAN_INLINE guint32
italian_hash_check (guint64 key)
{
  return (guint32) (key >> 35);
}

/* Without an entry, the bound is ITALIAN_BOUND_NONE. */
ITALIAN_INLINE ItalianEntry
italian_hash_find (const ItalianHash *self, guint64 key)
{
  _Atomic guint64 *bucket = italian_hash_bucket (self, key);

  for (guint i = 0; i < ITALIAN_HASH_WAYS; i++)
    {
      ItalianEntry entry = { atomic_load_explicit (&bucket[i], memory_order_relaxed) };

      if (entry.check == italian_hash_check (key))
        return entry;
    }

  return (ItalianEntry){ .move = ITALIAN_HASH_NO_MOVE };
}

/* Takes the place of the position's old entry, or else of the shallowest and oldest. */
ITALIAN_INLINE void
italian_hash_store (ItalianHash *self, guint64 key, ItalianEntry entry)
{
  _Atomic guint64 *bucket = italian_hash_bucket (self, key);
  int lowest_priority = G_MAXINT;
  guint place = 0;

  entry.check = italian_hash_check (key);
  entry.age = self->age;

  for (guint i = 0; i < ITALIAN_HASH_WAYS; i++)
    {
      ItalianEntry old = { atomic_load_explicit (&bucket[i], memory_order_relaxed) };
      int priority = old.depth - 4 * ((entry.age - old.age) & 7);

      if (old.check == entry.check)
        {
          if (old.depth > entry.depth + 2 && entry.bound != ITALIAN_BOUND_EXACT)
            return;

          place = i;
          break;
        }

      if (old.word == 0)
        priority = G_MININT;
      place = priority < lowest_priority ? i : place;
      lowest_priority = MIN (priority, lowest_priority);
    }

  atomic_store_explicit (&bucket[place], entry.word, memory_order_relaxed);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianHash, italian_hash_free)

G_END_DECLS
