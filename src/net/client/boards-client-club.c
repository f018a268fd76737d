/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-client-private.h"

#include <glib/gi18n-lib.h>

#include "boards-json.h"

static void
send_topic (BoardsClient *self, const char *topic, gboolean follow)
{
  g_autoptr (JsonObject) message = boards_json_new_message (follow ? "follow" : "unfollow");

  json_object_set_string_member (message, "topic", topic);
  if (self->welcome.has_club)
    boards_connection_send_object (self->connection, message);
}

void
boards_client_repeat_topics (BoardsClient *self)
{
  for (guint i = 0; i < self->topics->len; i++)
    send_topic (self, self->topics->pdata[i], TRUE);
}

void
boards_client_refuse_outdated (BoardsClient *self)
{
  boards_client_refuse (self, BOARDS_NET_ERROR_OUTDATED,
                        _ ("This server is too old for that. Ask its owner to update it."));
}

gboolean
boards_client_has_club (BoardsClient *self)
{
  return self->welcome.has_club;
}

guint
boards_client_get_idle_seconds (BoardsClient *self)
{
  return self->welcome.idle / 1000;
}

const char *
boards_client_get_person (BoardsClient *self)
{
  return self->welcome.person;
}

const char *
boards_client_get_name (BoardsClient *self)
{
  return self->welcome.has_club ? self->welcome.name : self->hello.name;
}

gboolean
boards_client_can_organize (BoardsClient *self)
{
  return self->welcome.has_secret;
}

void
boards_client_organize (BoardsClient *self, const char *secret)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("organize");
  g_autoptr (GError) error = NULL;

  json_object_set_string_member (message, "secret", secret);

  if (strlen (secret) > BOARDS_MAX_SECRET_SIZE)
    {
      boards_net_fail (&error, BOARDS_NET_ERROR_WRONG_SECRET);
      boards_client_refuse (self, error->code, error->message);
    }
  else if (self->status != BOARDS_CLIENT_CONNECTED || boards_client_command (self, message))
    {
      g_strlcpy (self->hello.secret, secret, sizeof self->hello.secret);
    }
}

gboolean
boards_client_is_organizer (BoardsClient *self)
{
  return self->welcome.is_organizer;
}

gboolean
boards_client_command (BoardsClient *self, JsonObject *message)
{
  if (self->status != BOARDS_CLIENT_CONNECTED)
    {
      boards_client_refuse (self, BOARDS_NET_ERROR_UNREACHABLE,
                            _ ("The connection to the server was lost."));
      return FALSE;
    }

  if (!self->welcome.has_club)
    {
      boards_client_refuse_outdated (self);
      return FALSE;
    }

  boards_connection_send_object (self->connection, message);
  return TRUE;
}

void
boards_client_follow (BoardsClient *self, const char *topic, gboolean follow)
{
  gpointer interned = (gpointer) g_intern_string (topic);

  g_ptr_array_remove (self->topics, interned);
  if (follow)
    g_ptr_array_add (self->topics, interned);

  if (self->status == BOARDS_CLIENT_CONNECTED)
    send_topic (self, topic, follow);
}
