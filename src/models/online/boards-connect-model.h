/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CONNECT_MODEL (boards_connect_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsConnectModel,
                      boards_connect_model,
                      BOARDS,
                      CONNECT_MODEL,
                      BoardsPageModel)

/* Takes a nickname, hosts or joins, and leads to the lobby once there is a connection. Its cursor
 * is a BoardsConnectField.
 *
 * It looks for hosts while it is in view.
 *
 * Properties: "name", "address", "message", "searching" (for hosts), "closed" (the room took no
 * newcomer) and "secret" (that of its organizer). */

typedef enum
{
  BOARDS_CONNECT_NAME,
  BOARDS_CONNECT_HOST,
  BOARDS_CONNECT_ADDRESS,
  BOARDS_CONNECT_FOUND,
} BoardsConnectField;

/* Goes back to the user's challenge, match or lobby if there is one. Otherwise it shows this page,
 * which gives way to the lobby if an earlier run left a session to resume. */
void boards_connect_model_open (BoardsNavigator *navigator);

void boards_connect_model_host (BoardsConnectModel *self);
void boards_connect_model_join (BoardsConnectModel *self);

/* The hosts that have been found, as BoardsOnlineRow for the caller to unref. */
GArray *boards_connect_model_list_hosts (BoardsConnectModel *self);

/* Tries each address of a found host in turn. */
void boards_connect_model_join_host (BoardsConnectModel *self, const char *name);

/* Tries the closed room again, as its organizer. */
void boards_connect_model_join_with_secret (BoardsConnectModel *self);

/* Puts the focus on the first host, unless the user has begun something else. */
void boards_connect_model_offer_host (BoardsConnectModel *self);

/* Puts the focus on the field that is the next step. */
void boards_connect_model_focus_next_field (BoardsConnectModel *self);

G_END_DECLS
