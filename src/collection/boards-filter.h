/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-query.h"

G_BEGIN_DECLS

/* The conditions of a query, ready to be applied to one game after another. It is made on the main
 * thread, where it translates, and can then be used on any one thread. */
typedef struct _BoardsFilter BoardsFilter;

BoardsFilter *boards_filter_new (const BoardsQuery *query);
void boards_filter_free (BoardsFilter *self);

/* `number` is the game's place in its file. To drop repeats, it remembers what it has accepted. */
gboolean boards_filter_accept (BoardsFilter *self, BoardsFileEntry *entry, guint number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsFilter, boards_filter_free)

G_END_DECLS
