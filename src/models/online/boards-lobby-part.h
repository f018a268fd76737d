/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOBBY_PART (boards_lobby_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsLobbyPart, boards_lobby_part, BOARDS, LOBBY_PART, GObject)

/* The base class of the models that each decide one part of the lobby. They follow the session
 * whether the lobby is in view or not. Each has the property "shown".
 *
 *   void "updated" ()  Follows the notifications of boards_lobby_part_update(). */
struct _BoardsLobbyPartClass
{
  GObjectClass parent_class;
};

/* For the constructors of subclasses. It is updated when the people or the organizer change. */
gpointer
boards_lobby_part_new (GType type, BoardsNavigator *navigator, BoardsOnlineSession *session);

BoardsNavigator *boards_lobby_part_get_navigator (gpointer self);
BoardsOnlineSession *boards_lobby_part_get_session (gpointer self);
BoardsClient *boards_lobby_part_get_client (gpointer self);
BoardsOnlinePeople *boards_lobby_part_get_people (gpointer self);

/* Calls `handler (self, ...)` for a signal of `source`, for as long as the part lives. */
void
boards_lobby_part_watch (gpointer self, gpointer source, const char *signal, GCallback handler);

void boards_lobby_part_update (gpointer self);
void boards_lobby_part_show_message (gpointer self, const char *text);

/* A message that points to somewhere else, and goes when the page changes. */
void boards_lobby_part_show_news (gpointer self, const char *text);

G_END_DECLS
