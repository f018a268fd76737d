/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* The tables hold one byte for each position with White to move: 0 for a draw, twice the distance
 * for a win, and one more than that for a loss. They are cut into one slice for each material. */

#define ITALIAN_VALUE_DRAW 0
#define ITALIAN_VALUE_WIN(distance) (2 * (distance))
#define ITALIAN_VALUE_LOSS(distance) (2 * (distance) + 1)

typedef struct
{
  guint own_men, own_kings;
  guint other_men, other_kings;
} ItalianMaterial;

/* Lists the ItalianMaterial that the file after `smaller` holds. Every capture, and every crowning,
 * leads to one that comes earlier. */
GArray *italian_tables_list_materials (const ItalianTables *smaller);

gsize italian_material_get_size (const ItalianMaterial *material);

gsize italian_tables_get_file_size (const ItalianTables *smaller);

/* The tables after `smaller`, in memory and with every position a draw. NULL if they do not fit. */
ItalianTables *italian_tables_new_blank (const ItalianTables *smaller);

/* The value of a position in which both sides have pieces. Only blank tables may be written to. */
guint8 *italian_tables_locate (const ItalianTables *self, const ItalianBoard *board);

gboolean italian_tables_save (ItalianTables *self, const char *path, GError **error);

G_END_DECLS
