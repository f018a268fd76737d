/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

#include "boards-address.h"

char *
json_text (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

JsonObject *
json_of (const char *text)
{
  g_autofree char *json = json_text (text);
  JsonObject *object = boards_json_read (json, strlen (json), NULL);

  g_assert_nonnull (object);
  return object;
}

BoardsRoomState *
copy_room (const BoardsRoomState *room)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = boards_room_state_write (room);
  g_autoptr (JsonObject) message = boards_json_read (text, strlen (text), NULL);
  BoardsRoomState *copy = boards_room_state_read (message, &error);
  g_autofree char *again = NULL;

  g_assert_no_error (error);
  again = boards_room_state_write (copy);
  g_assert_cmpstr (again, ==, text);

  return copy;
}

static gboolean
on_incoming (SoupServer *server, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  g_autoptr (GSocketAddress) remote = g_socket_connection_get_remote_address (connection, NULL);

  return soup_server_accept_iostream (server, G_IO_STREAM (connection), local, remote, NULL);
}

GSocketService *
serve_on_loopback (SoupServer *server, GUri **address)
{
  g_autoptr (GSocketAddress) loopback = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *text = NULL;
  GSocketService *service = g_socket_service_new ();

  g_signal_connect_swapped (service, "incoming", G_CALLBACK (on_incoming), server);
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (service), loopback,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &bound, NULL));

  text = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  *address = boards_address_parse (text, NULL);
  return service;
}
