/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-bindings.h"
#include "boards-model-actions.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOBBY_PART_VIEW (boards_lobby_part_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsLobbyPartView,
                          boards_lobby_part_view,
                          BOARDS,
                          LOBBY_PART_VIEW,
                          AdwBin)

/* The base class of the widgets that show a BoardsLobbyPart, which is their "model". When a change
 * hides the control that has the focus, the page gets it. */
struct _BoardsLobbyPartViewClass
{
  AdwBinClass parent_class;

  /* Optional: the bindings that a template cannot make. */
  void (*bind) (BoardsLobbyPartView *self, gpointer model);
};

/* Call it once. */
void boards_lobby_part_view_set_model (BoardsLobbyPartView *self, gpointer model);
gpointer boards_lobby_part_view_get_model (gpointer self);

G_END_DECLS
