/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-main-line.h"

#include <string.h>

/* The low bits of a step hold the move. With 48 bits for the position, a search of ten million
 * plies finds a wrong one less than once in twenty million times. */
#define MOVE_MASK G_GUINT64_CONSTANT (0xffff)

struct _BoardsMainLine
{
  guint n_steps;
  guint64 steps[];
};

/* The finalizer of SplitMix64 */
static guint64
mix (guint64 value)
{
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

BoardsPositionKey
boards_position_key (const BoardsPosition *position)
{
  guint64 rows[BOARDS_SIZE];
  guint64 hash = mix ((guint64) position->turn + 1);

  G_STATIC_ASSERT (sizeof rows == sizeof position->squares);
  memcpy (rows, position->squares, sizeof rows);
  for (guint i = 0; i < BOARDS_SIZE; i++)
    hash = mix (hash ^ rows[i]);

  return hash & ~MOVE_MASK;
}

/* It tells apart captures that reach the same position by different ways. */
static guint64
hash_move (const BoardsMove *move)
{
  guint64 hash = 0;

  for (guint i = 0; i < move->path.length; i++)
    hash = hash * BOARDS_N_SQUARES + move->path.squares[i];

  return mix (hash) & MOVE_MASK;
}

BoardsMainLine *
boards_main_line_new (const BoardsRecord *record)
{
  guint n_steps = record != NULL ? boards_node_get_depth (boards_record_get_end (record)) + 1 : 0;
  BoardsMainLine *self = g_malloc (sizeof *self + n_steps * sizeof (guint64));
  guint64 *step = self->steps;
  BoardsPosition position;

  self->n_steps = n_steps;
  if (record == NULL)
    return self;

  position = record->start;
  for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
    {
      *step++ = boards_position_key (&position) | hash_move (&node->move);
      boards_rules_apply (record->rules, &position, &node->move);
    }
  *step = boards_position_key (&position);

  return self;
}

guint
boards_main_line_get_n_plies (const BoardsMainLine *self)
{
  return MAX (self->n_steps, 1) - 1;
}

gboolean
boards_main_line_find (const BoardsMainLine *self, BoardsPositionKey key, guint *ply)
{
  for (guint i = *ply; i < self->n_steps; i++)
    if ((self->steps[i] & ~MOVE_MASK) == key)
      {
        *ply = i;
        return TRUE;
      }

  return FALSE;
}

gboolean
boards_main_line_has_move (const BoardsMainLine *self,
                           guint ply,
                           const BoardsMove *move,
                           BoardsPositionKey after)
{
  return ply + 1 < self->n_steps && (self->steps[ply + 1] & ~MOVE_MASK) == after &&
         (self->steps[ply] & MOVE_MASK) == hash_move (move);
}

guint
boards_main_line_hash (const BoardsMainLine *self)
{
  guint64 hash = 0;

  for (guint i = 0; i < self->n_steps; i++)
    hash = hash * 31 + self->steps[i];

  return (guint) mix (hash);
}

gboolean
boards_main_line_equal (const BoardsMainLine *a, const BoardsMainLine *b)
{
  return a->n_steps == b->n_steps &&
         memcmp (a->steps, b->steps, a->n_steps * sizeof (guint64)) == 0;
}
