/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-runs.h"

#include <pthread.h>
#include <string.h>

#define N_CODES 256
#define MAX_BLOCK_SIZE 4096
#define MAX_VALUE 80
#define N_VERDICTS 3
#define MAX_COMMON_DISTANCE 24

/* In place of a value: the run before goes on. */
#define SAME_VALUE 0

#define EACH_BYTE(byte) (G_GUINT64_CONSTANT (0x0101010101010101) * (byte))

/* What each byte stands for. This is part of the file format. */
typedef struct
{
  guint16 lengths[N_CODES];
  guint8 values[N_CODES];
  guint n_codes;
} Codes;

struct _ItalianRunWriter
{
  const Codes *codes;
  guint block_size;
  guint8 longest[MAX_VALUE + 1][MAX_BLOCK_SIZE + 1]; /* The best code for a value and its room */

  guint8 block[MAX_BLOCK_SIZE + sizeof (guint64)];
  guint n_waiting;
  GByteArray *bytes;
  GArray *ends;
};

static Codes all_codes[ITALIAN_N_RUN_KINDS];

static void
add_code (Codes *codes, guint value, guint length)
{
  g_assert (codes->n_codes < N_CODES);

  codes->values[codes->n_codes] = value;
  codes->lengths[codes->n_codes++] = length;
}

/* Lengths from 1 to `max`, each about 1 / `fineness` above the one before. */
static void
add_codes (Codes *codes, guint value, guint max, guint fineness)
{
  for (guint length = 1; length < max; length += 1 + length / fineness)
    add_code (codes, value, length);
  add_code (codes, value, max);
}

static void
init_codes (void)
{
  Codes *verdicts = &all_codes[ITALIAN_RUNS_VERDICTS];
  Codes *distances = &all_codes[ITALIAN_RUNS_DISTANCES];

  for (guint value = 1; value <= N_VERDICTS; value++)
    add_codes (verdicts, value, italian_runs_get_block_size (ITALIAN_RUNS_VERDICTS), 17);

  /* Most wins end on the winner's move, so their distances are odd. */
  add_codes (distances, SAME_VALUE, MAX_BLOCK_SIZE, 7);
  for (guint value = 1; value <= MAX_VALUE; value++)
    if (value % 2 == 0)
      add_code (distances, value, 1);
    else if (value <= MAX_COMMON_DISTANCE)
      add_codes (distances, value, 22, 3);
    else
      add_codes (distances, value, 3, 1);
}

/* ThreadSanitizer does not see the lock of g_once(). */
static const Codes *
get_codes (ItalianRunKind kind)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, init_codes);
  return &all_codes[kind];
}

ItalianRunWriter *
italian_run_writer_new (ItalianRunKind kind)
{
  ItalianRunWriter *self = g_new0 (ItalianRunWriter, 1);

  self->codes = get_codes (kind);
  self->block_size = italian_runs_get_block_size (kind);
  self->bytes = g_byte_array_new ();
  self->ends = g_array_new (FALSE, FALSE, sizeof (guint32));

  /* A value's codes come in order of length. */
  for (guint code = 0; code < self->codes->n_codes; code++)
    {
      guint length = self->codes->lengths[code];

      memset (&self->longest[self->codes->values[code]][length], (int) code,
              MAX_BLOCK_SIZE + 1 - length);
    }

  return self;
}

void
italian_run_writer_free (ItalianRunWriter *self)
{
  g_byte_array_unref (self->bytes);
  g_array_unref (self->ends);
  g_free (self);
}

/* The first place from `place` on that has neither `value` nor any value, or else `size`. */
static inline guint
find_other_value (const guint8 *block, guint size, guint place, guint value)
{
  for (; place < size; place += sizeof (guint64))
    {
      guint64 eight, others;

      /* Values are below 128, so adding 127 sets the top bit of just those that are not zero. */
      memcpy (&eight, block + place, sizeof eight);
      eight = GUINT64_FROM_LE (eight);
      others = (eight + EACH_BYTE (127)) & ((eight ^ EACH_BYTE (value)) + EACH_BYTE (127)) &
               EACH_BYTE (128);
      if (others != 0)
        return MIN (place + (guint) __builtin_ctzll (others) / 8, size);
    }

  return size;
}

static void
write_block (ItalianRunWriter *self)
{
  const Codes *codes = self->codes;
  gboolean can_repeat = codes->values[0] == SAME_VALUE;
  guint size = self->n_waiting, covered = 0, n_bytes = 0;
  guint start = find_other_value (self->block, size, 0, ITALIAN_ANY_VALUE);
  guint8 bytes[MAX_BLOCK_SIZE];

  while (start < size)
    {
      guint value = self->block[start];
      guint end = find_other_value (self->block, size, start, value), needed = end;

      while (self->block[needed - 1] == ITALIAN_ANY_VALUE)
        needed--;

      for (guint coded = value; covered < needed; coded = can_repeat ? SAME_VALUE : value)
        {
          /* The last run may go on past the end of the block. */
          guint8 code = self->longest[coded][end < size ? end - covered : MAX_BLOCK_SIZE];

          bytes[n_bytes++] = code;
          covered += codes->lengths[code];
        }

      start = end;
    }

  g_byte_array_append (self->bytes, bytes, n_bytes);
  g_array_append_val (self->ends, self->bytes->len);
  self->n_waiting = 0;
}

void
italian_run_writer_append (ItalianRunWriter *self, const guint8 *values, gsize n_values)
{
  while (n_values > 0)
    {
      gsize count = MIN (n_values, self->block_size - self->n_waiting);

      memcpy (self->block + self->n_waiting, values, count);
      self->n_waiting += count;
      values += count;
      n_values -= count;

      if (self->n_waiting == self->block_size)
        write_block (self);
    }
}

const GByteArray *
italian_run_writer_finish (ItalianRunWriter *self, const GArray **ends)
{
  if (self->n_waiting > 0)
    write_block (self);

  *ends = self->ends;
  return self->bytes;
}

guint
italian_runs_read (ItalianRunKind kind, const guint8 *block, gsize size, guint place)
{
  const Codes *codes = get_codes (kind);
  guint covered = 0;

  for (gsize i = 0; i < size; i++)
    {
      covered += codes->lengths[block[i]];
      if (covered <= place)
        continue;

      while (i > 0 && codes->values[block[i]] == SAME_VALUE)
        i--;
      return codes->values[block[i]];
    }

  return ITALIAN_ANY_VALUE;
}
