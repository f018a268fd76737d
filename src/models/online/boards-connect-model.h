/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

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
 * Properties: "name", "address" and "message". */

typedef enum
{
  BOARDS_CONNECT_NAME,
  BOARDS_CONNECT_HOST,
  BOARDS_CONNECT_ADDRESS,
} BoardsConnectField;

/* Goes back to the user's match or lobby if there is one. Otherwise it shows this page, which gives
 * way to the lobby if an earlier run left a session to resume. */
void boards_connect_model_open (BoardsNavigator *navigator);

void boards_connect_model_host (BoardsConnectModel *self);
void boards_connect_model_join (BoardsConnectModel *self);

/* Puts the focus on the field that is the next step. */
void boards_connect_model_focus_next_field (BoardsConnectModel *self);

G_END_DECLS
