/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part-view.h"

G_BEGIN_DECLS

/* Who is in the room. Its rows activate actions of the lobby. */
#define BOARDS_TYPE_PEOPLE_LIST (boards_people_list_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPeopleList,
                      boards_people_list,
                      BOARDS,
                      PEOPLE_LIST,
                      BoardsLobbyPartView)

G_END_DECLS
