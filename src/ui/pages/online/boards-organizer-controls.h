/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part-view.h"

G_BEGIN_DECLS

/* The way to become the organizer, and then who is let in. */
#define BOARDS_TYPE_ORGANIZER_CONTROLS (boards_organizer_controls_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOrganizerControls,
                      boards_organizer_controls,
                      BOARDS,
                      ORGANIZER_CONTROLS,
                      BoardsLobbyPartView)

G_END_DECLS
