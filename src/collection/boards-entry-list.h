/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_ENTRY_LIST (boards_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEntryList, boards_entry_list, BOARDS, ENTRY_LIST, GObject)

/* A list of BoardsFileEntry that never changes. Unlike a GListStore it has no node for each item,
 * so a long one is quick to make and to free. */

/* It takes the array, which owns its entries. */
GListModel *boards_entry_list_new_take (GPtrArray *entries);

G_END_DECLS
