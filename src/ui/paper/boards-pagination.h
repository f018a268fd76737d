/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-slice.h"

G_BEGIN_DECLS

/* A paper laid out on pages of one size. Lengths are points, from the corner of the sheet. */
typedef struct _BoardsPagination BoardsPagination;

/* It has one empty page, until sections are added. */
BoardsPagination *boards_pagination_new (BoardsPaper *paper, double width, double height);
void boards_pagination_free (BoardsPagination *self);

/* Lays out the paper's next section. Returns FALSE if there was none left. */
gboolean boards_pagination_add_section (BoardsPagination *self);

guint boards_pagination_get_n_pages (BoardsPagination *self);

/* The BoardsSlice of a page, in reading order and without its foot. */
const GArray *boards_pagination_get_slices (BoardsPagination *self, guint page);

void boards_pagination_draw (BoardsPagination *self, cairo_t *cr, guint page);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsPagination, boards_pagination_free)

G_END_DECLS
