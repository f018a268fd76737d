/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-tables-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-error.h"
#include "boards-italian-checksum.h"
#include "boards-italian-probe.h"

/* A file is this line, a checksum of the rest, and the slices. */
#define MAGIC "Boards tables 1\n"
#define MAGIC_SIZE (sizeof MAGIC - 1)
#define HEADER_SIZE (MAGIC_SIZE + sizeof (guint64))

#define N_COUNTS ITALIAN_EXTRA_PIECES /* One side has up to one piece fewer than both together */
#define CHECK_CANCEL_EVERY ((gsize) 1 << 18)

struct _ItalianTables
{
  GBytes *bytes;
  guint max_pieces; /* Of the positions that have a byte each */
  guint8 *slices[N_COUNTS][N_COUNTS][N_COUNTS][N_COUNTS];
  const ItalianSliceSet *compressed; /* For those with more pieces. May be NULL. */
};

/* Appends to `index` the place of `set` among the subsets of `available` that are as large. */
ITALIAN_INLINE gsize
append_rank (gsize index, ItalianSet set, ItalianSet available)
{
  index *= italian_choose[italian_set_count (available)][italian_set_count (set)];
  for (guint k = 1; set != 0; set &= set - 1, k++)
    index += italian_choose[italian_set_count (available & ~set & (set - 1))][k];

  return index;
}

ITALIAN_HOT static guint8 *
locate (const ItalianTables *self, const ItalianBoard *board)
{
  ItalianBoard white = italian_board_as_white (board);
  ItalianSet own_men = white.own & ~white.kings, other_men = white.other & ~white.kings;
  ItalianSet own_kings = white.own ^ own_men, other_kings = white.other ^ other_men;
  ItalianSet available = ITALIAN_ALL_SQUARES ^ own_men ^ other_men;
  gsize index = 0;

  /* Letting the two sides' men overlap wastes a few bytes in a hundred, and keeps this simple. */
  index = append_rank (index, own_men, ITALIAN_ALL_SQUARES ^ ITALIAN_TOP_ROW);
  index = append_rank (index, other_men, ITALIAN_ALL_SQUARES ^ ITALIAN_BOTTOM_ROW);
  index = append_rank (index, own_kings, available);
  index = append_rank (index, other_kings, available ^ own_kings);

  return &self->slices[italian_set_count (own_men)][italian_set_count (own_kings)]
                      [italian_set_count (other_men)][italian_set_count (other_kings)][index];
}

guint8 *
italian_tables_locate (const ItalianTables *self, const ItalianBoard *board)
{
  return locate (self, board);
}

gsize
italian_material_get_size (const ItalianMaterial *material)
{
  guint available = ITALIAN_N_SQUARES - material->own_men - material->other_men;

  return (gsize) italian_choose[ITALIAN_N_MAN_SQUARES][material->own_men] *
         italian_choose[ITALIAN_N_MAN_SQUARES][material->other_men] *
         italian_choose[available][material->own_kings] *
         italian_choose[available - material->own_kings][material->other_kings];
}

static guint
get_next_max_pieces (const ItalianTables *smaller)
{
  return smaller == NULL ? ITALIAN_INSTALLED_PIECES : ITALIAN_EXTRA_PIECES;
}

GArray *
italian_tables_list_materials (const ItalianTables *smaller)
{
  GArray *materials = g_array_new (FALSE, FALSE, sizeof (ItalianMaterial));

  for (guint pieces = italian_tables_get_max_pieces (smaller) + 1;
       pieces <= get_next_max_pieces (smaller); pieces++)
    for (guint men = 0; men <= pieces; men++)
      for (guint own = 1; own < pieces; own++)
        for (guint own_men = 0; own_men <= MIN (own, men); own_men++)
          if (men - own_men <= pieces - own)
            {
              ItalianMaterial material = { own_men, own - own_men, men - own_men,
                                           pieces - own - (men - own_men) };

              g_array_append_val (materials, material);
            }

  return materials;
}

gsize
italian_tables_get_file_size (const ItalianTables *smaller)
{
  g_autoptr (GArray) materials = italian_tables_list_materials (smaller);
  gsize size = HEADER_SIZE;

  for (guint i = 0; i < materials->len; i++)
    size += italian_material_get_size (&g_array_index (materials, ItalianMaterial, i));

  /* The checksum reads whole words. */
  return (size + sizeof (guint64) - 1) / sizeof (guint64) * sizeof (guint64);
}

/* Takes over `bytes`, which have the size of the file. */
static ItalianTables *
wrap_bytes (const ItalianTables *smaller, GBytes *bytes)
{
  g_autoptr (GArray) materials = italian_tables_list_materials (smaller);
  ItalianTables *self = g_new0 (ItalianTables, 1);
  guint8 *slice = (guint8 *) g_bytes_get_data (bytes, NULL) + HEADER_SIZE;

  if (smaller != NULL)
    *self = *smaller;
  self->bytes = bytes;
  self->max_pieces = get_next_max_pieces (smaller);

  for (guint i = 0; i < materials->len; i++)
    {
      const ItalianMaterial *material = &g_array_index (materials, ItalianMaterial, i);

      self->slices[material->own_men][material->own_kings][material->other_men]
                  [material->other_kings] = slice;
      slice += italian_material_get_size (material);
    }

  return self;
}

static guint64
compute_checksum (const guint8 *file, gsize size, GCancellable *cancellable)
{
  guint64 sum = size;

  for (gsize i = HEADER_SIZE; i < size && !g_cancellable_is_cancelled (cancellable);
       i += CHECK_CANCEL_EVERY)
    sum = italian_checksum_add (sum, file + i, MIN (size - i, CHECK_CANCEL_EVERY));

  return GUINT64_TO_LE (sum);
}

static gboolean
is_valid (const ItalianTables *smaller, GBytes *bytes, GCancellable *cancellable)
{
  gsize size;
  const guint8 *file = g_bytes_get_data (bytes, &size);
  guint64 checksum;

  if (size != italian_tables_get_file_size (smaller) || memcmp (file, MAGIC, MAGIC_SIZE) != 0)
    return FALSE;

  memcpy (&checksum, file + MAGIC_SIZE, sizeof checksum);
  return checksum == compute_checksum (file, size, cancellable);
}

ItalianTables *
italian_tables_open (const ItalianTables *smaller,
                     const char *path,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *name = NULL;

  if (file == NULL)
    return NULL;

  bytes = g_mapped_file_get_bytes (file);
  if (is_valid (smaller, bytes, cancellable))
    return wrap_bytes (smaller, g_steal_pointer (&bytes));

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  name = g_filename_display_name (path);
  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
               /* Translators: %s is the name of a file. */
               _ ("The endgame tables in “%s” are damaged. The Robot plays without them."), name);
  return NULL;
}

ItalianTables *
italian_tables_new_with_slices (const ItalianTables *smaller, const ItalianSliceSet *slices)
{
  ItalianTables *self;

  g_return_val_if_fail (smaller->max_pieces + 1 >= italian_slice_set_get_pieces (slices), NULL);

  self = g_memdup2 (smaller, sizeof *smaller);
  g_bytes_ref (self->bytes);
  self->max_pieces = italian_slice_set_get_pieces (slices) - 1;
  self->compressed = slices;

  return self;
}

ItalianTables *
italian_tables_new_blank (const ItalianTables *smaller)
{
  gsize size = italian_tables_get_file_size (smaller);
  guint8 *file = g_try_malloc0 (size);

  return file != NULL ? wrap_bytes (smaller, g_bytes_new_take (file, size)) : NULL;
}

gboolean
italian_tables_save (ItalianTables *self, const char *path, GError **error)
{
  gsize size;
  guint8 *file = (guint8 *) g_bytes_get_data (self->bytes, &size);
  guint64 checksum = compute_checksum (file, size, NULL);

  memcpy (file, MAGIC, MAGIC_SIZE);
  memcpy (file + MAGIC_SIZE, &checksum, sizeof checksum);

  return g_file_set_contents (path, (const char *) file, (gssize) size, error);
}

void
italian_tables_free (ItalianTables *self)
{
  g_bytes_unref (self->bytes);
  g_free (self);
}

guint
italian_tables_get_max_pieces (const ItalianTables *self)
{
  if (self == NULL)
    return 0;

  return self->compressed != NULL ? italian_slice_set_get_pieces (self->compressed) + 1
                                  : self->max_pieces;
}

ITALIAN_INLINE gboolean
is_compressed (const ItalianTables *self, const ItalianBoard *board)
{
  return self != NULL && self->compressed != NULL && board->own != 0 && board->other != 0 &&
         italian_board_count (board) > self->max_pieces;
}

ITALIAN_INLINE BoardsSolution
read_byte (const ItalianTables *self, const ItalianBoard *board)
{
  guint8 value;

  if (board->own == 0 || board->other == 0)
    return (BoardsSolution){ board->own == 0 ? BOARDS_VERDICT_LOSS : BOARDS_VERDICT_WIN, 0 };

  if (self == NULL || italian_board_count (board) > self->max_pieces)
    return (BoardsSolution){ BOARDS_VERDICT_UNKNOWN, 0 };

  value = *locate (self, board);
  if (value == ITALIAN_VALUE_DRAW)
    return (BoardsSolution){ BOARDS_VERDICT_DRAW, 0 };

  return (BoardsSolution){ value % 2 == 0 ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS, value / 2U };
}

gboolean
italian_tables_has (const ItalianTables *self, const ItalianBoard *board)
{
  if (is_compressed (self, board))
    return italian_probe_has (self->compressed, board);

  return italian_board_count (board) <= italian_tables_get_max_pieces (self);
}

ITALIAN_HOT static BoardsVerdict
get_verdict (const ItalianTables *self, const ItalianBoard *board)
{
  return is_compressed (self, board) ? italian_probe_verdict (self, self->compressed, board)
                                     : read_byte (self, board).verdict;
}

BoardsVerdict
italian_tables_get_verdict (const ItalianTables *self, const ItalianBoard *board)
{
  return get_verdict (self, board);
}

BoardsSolution
italian_tables_solve (const ItalianTables *self, const ItalianBoard *board)
{
  return is_compressed (self, board) ? italian_probe_solution (self, self->compressed, board)
                                     : read_byte (self, board);
}

BoardsSolution
italian_tables_solve_at (const ItalianTables *self, const ItalianBoard *board, guint quiet_plies)
{
  BoardsSolution solution = italian_tables_solve (self, board);

  if (solution.distance > 0 && quiet_plies + solution.distance > ITALIAN_DRAW_PLIES)
    return (BoardsSolution){ BOARDS_VERDICT_DRAW, 0 };

  return solution;
}

BoardsSolution
italian_tables_probe (const ItalianTables *self, const ItalianBoard *board, guint quiet_plies)
{
  if (quiet_plies == 0 && is_compressed (self, board))
    return (BoardsSolution){ get_verdict (self, board), 0 };

  return italian_tables_solve_at (self, board, quiet_plies);
}

BoardsSolution
italian_tables_solve_move (const ItalianTables *self, const ItalianGame *game, ItalianMove move)
{
  ItalianGame next = *game;
  BoardsSolution reply;

  italian_game_play (&next, move);
  reply = italian_tables_probe (self, &next.board, next.quiet_plies);

  if (reply.verdict == BOARDS_VERDICT_UNKNOWN || reply.verdict == BOARDS_VERDICT_DRAW)
    return reply;
  if (italian_game_is_drawn (&next) && italian_board_can_move (&next.board))
    return (BoardsSolution){ BOARDS_VERDICT_DRAW, 0 };

  return (BoardsSolution){
    reply.verdict == BOARDS_VERDICT_WIN ? BOARDS_VERDICT_LOSS : BOARDS_VERDICT_WIN,
    next.quiet_plies == 0 ? 1 : reply.distance + 1,
  };
}

gboolean
italian_tables_can_rank_moves (const ItalianTables *self, const ItalianGame *game)
{
  ItalianMoves list;

  if (!italian_tables_has (self, &game->board))
    return FALSE;

  italian_board_list_moves (&game->board, &list);
  for (guint i = 0; i < list.length; i++)
    if (italian_tables_solve_move (self, game, list.moves[i]).verdict == BOARDS_VERDICT_UNKNOWN)
      return FALSE;

  return TRUE;
}
