/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define BOARDS_UNMATCHED (-1)
#define BOARDS_MAX_EDGE_WEIGHT (G_GINT64_CONSTANT (1) << 59)

/* Finds a matching of the greatest weight in any graph, in time proportional to n³. `weights` is a
 * symmetric matrix of n × n, in which 0 is no edge. `mates` gets each vertex's partner, or
 * BOARDS_UNMATCHED. Returns the number of pairs. */
guint boards_matching_find (guint n, const gint64 *weights, int *mates);

G_END_DECLS
