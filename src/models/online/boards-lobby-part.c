/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-lobby-part.h"

typedef struct
{
  BoardsNavigator *navigator; /* Not owned */
  BoardsOnlineSession *session;
} BoardsLobbyPartPrivate;

static guint updated_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BoardsLobbyPart, boards_lobby_part, G_TYPE_OBJECT)

static BoardsLobbyPartPrivate *
get_private (gpointer self)
{
  return boards_lobby_part_get_instance_private (BOARDS_LOBBY_PART (self));
}

static void
boards_lobby_part_finalize (GObject *object)
{
  g_object_unref (get_private (object)->session);

  G_OBJECT_CLASS (boards_lobby_part_parent_class)->finalize (object);
}

static void
boards_lobby_part_class_init (BoardsLobbyPartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_lobby_part_finalize;

  updated_signal = g_signal_new ("updated", BOARDS_TYPE_LOBBY_PART, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_lobby_part_init (BoardsLobbyPart *self)
{
}

gpointer
boards_lobby_part_new (GType type, BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  gpointer self = g_object_new (type, NULL);
  GCallback update = G_CALLBACK (boards_lobby_part_update);

  get_private (self)->navigator = navigator;
  get_private (self)->session = g_object_ref (session);
  boards_lobby_part_watch (self, boards_lobby_part_get_people (self), "changed", update);
  boards_lobby_part_watch (self, boards_lobby_part_get_client (self), "status-changed", update);
  boards_lobby_part_watch (self, boards_lobby_part_get_client (self), "organizer-changed", update);
  return self;
}

BoardsNavigator *
boards_lobby_part_get_navigator (gpointer self)
{
  return get_private (self)->navigator;
}

BoardsOnlineSession *
boards_lobby_part_get_session (gpointer self)
{
  return get_private (self)->session;
}

BoardsClient *
boards_lobby_part_get_client (gpointer self)
{
  return boards_online_session_get_client (get_private (self)->session);
}

BoardsOnlinePeople *
boards_lobby_part_get_people (gpointer self)
{
  return boards_online_session_get_people (get_private (self)->session);
}

void
boards_lobby_part_watch (gpointer self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object (source, signal, handler, self, G_CONNECT_SWAPPED);
}

void
boards_lobby_part_update (gpointer self)
{
  boards_notify_changes (self);
  g_signal_emit (self, updated_signal, 0);
}

void
boards_lobby_part_show_message (gpointer self, const char *text)
{
  boards_navigator_show_message (get_private (self)->navigator, text);
}

void
boards_lobby_part_show_news (gpointer self, const char *text)
{
  BoardsPageModel *page = boards_navigator_get_page (get_private (self)->navigator);

  if (page != NULL)
    boards_page_model_show_message (page, text, NULL);
}
