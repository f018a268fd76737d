/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-printable.h"

G_DEFINE_INTERFACE (BoardsPrintable, boards_printable, BOARDS_TYPE_PAGE_MODEL)

static void
boards_printable_default_init (BoardsPrintableInterface *iface)
{
}

gboolean
boards_page_can_print (BoardsPageModel *page)
{
  return BOARDS_IS_PRINTABLE (page) || BOARDS_IS_BOARD_MODEL (page);
}

BoardsPrintSource *
boards_page_dup_print_source (BoardsPageModel *page)
{
  g_return_val_if_fail (boards_page_can_print (page), NULL);

  if (BOARDS_IS_PRINTABLE (page))
    return BOARDS_PRINTABLE_GET_IFACE (page)->dup_source (BOARDS_PRINTABLE (page));

  return boards_print_source_new_for_board (BOARDS_BOARD_MODEL (page));
}
