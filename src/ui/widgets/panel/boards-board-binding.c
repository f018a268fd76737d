/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-board-binding.h"

static void
store_cursor (BoardsPlayableBoard *self, BoardsPageModel *model)
{
  boards_page_model_set_cursor (model, boards_playable_board_get_cursor (self));
}

void
boards_playable_board_bind (BoardsPlayableBoard *self, gpointer model)
{
  g_object_bind_property (model, "flipped", boards_playable_board_get_board (self), "flipped",
                          G_BINDING_SYNC_CREATE);
  boards_playable_board_set_cursor (self, boards_page_model_get_cursor (model));
  g_signal_connect_object (self, "unmap", G_CALLBACK (store_cursor), model, G_CONNECT_DEFAULT);
}
