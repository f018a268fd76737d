/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-print-source.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PRINTABLE (boards_printable_get_type ())
G_DECLARE_INTERFACE (BoardsPrintable, boards_printable, BOARDS, PRINTABLE, BoardsPageModel)

/* A page that says what is printed from it. A page with a board can be printed without this. */
struct _BoardsPrintableInterface
{
  GTypeInterface parent_iface;

  /* Returns NULL, and tells the user why, if there is nothing to print now. */
  BoardsPrintSource *(*dup_source) (BoardsPrintable *self);
};

gboolean boards_page_can_print (BoardsPageModel *page);

/* For a page that can print. The caller frees the result, which may be NULL. */
BoardsPrintSource *boards_page_dup_print_source (BoardsPageModel *page);

G_END_DECLS
