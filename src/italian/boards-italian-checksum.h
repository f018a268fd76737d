/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

G_BEGIN_DECLS

/* Adds whole words of 64 bits to the checksum of a file of endgame tables. Each step can be undone,
 * so any change to one word shows. GChecksum would take ten times as long, and the Robot waits for
 * this. */
static inline guint64
italian_checksum_add (guint64 sum, const guint8 *data, gsize size)
{
  for (gsize i = 0; i < size; i += sizeof sum)
    {
      guint64 word;

      memcpy (&word, data + i, sizeof word);
      sum = (sum ^ GUINT64_FROM_LE (word)) * 0x9e3779b97f4a7c15;
      sum = sum << 29 | sum >> 35;
    }

  return sum;
}

G_END_DECLS
