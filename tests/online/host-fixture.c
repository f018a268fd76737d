/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host-fixture.h"

#include <glib/gstdio.h>

#include "boards-address.h"

static void
on_spliced (GObject *source, GAsyncResult *result, gpointer connection)
{
  g_socket_shutdown (g_socket_connection_get_socket (connection), TRUE, TRUE, NULL);
  g_object_unref (connection);
}

static gboolean
on_incoming (Player *self, GSocketConnection *connection)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GSocketConnection) host = NULL;

  g_socket_client_set_enable_proxy (client, FALSE);
  if (!g_cancellable_is_cancelled (self->cut))
    host = g_socket_client_connect_to_host (client, "127.0.0.1", self->host_port, NULL, NULL);

  if (host != NULL)
    g_io_stream_splice_async (G_IO_STREAM (connection), G_IO_STREAM (host), G_IO_STREAM_SPLICE_NONE,
                              G_PRIORITY_DEFAULT, self->cut, on_spliced, g_object_ref (connection));

  return TRUE;
}

static void
on_refused (Player *self, const GError *error)
{
  self->refusal = error->code;
}

void
player_restart (Player *self, const char *name, const char *token)
{
  BoardsClient *client = boards_client_new (self->address, name, token);

  g_clear_object (&self->online_match);
  g_clear_object (&self->client);
  self->client = client;
  boards_client_set_identity (client, TOKEN);
  self->online_match = boards_online_match_new (client, BOARDS_PLAYER (self->person));
  self->n_matches = 0;
  self->refusal = -1;

  count_signal (self->online_match, "match-changed", &self->n_matches);
  g_signal_connect_swapped (client, "refused", G_CALLBACK (on_refused), self);
}

void
player_disconnect (Player *self)
{
  g_cancellable_cancel (self->cut);
  WAIT_UNTIL (boards_client_get_status (self->client) == BOARDS_CLIENT_RECONNECTING);
}

void
player_reconnect (Player *self)
{
  g_clear_object (&self->cut);
  self->cut = g_cancellable_new ();
  WAIT_UNTIL (boards_client_get_status (self->client) == BOARDS_CLIENT_CONNECTED);
}

static void
player_init (Player *self, const Fixture *fixture, const char *name)
{
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new (fixture->options.address, 0);
  g_autoptr (GSocketAddress) socket_address = NULL;
  g_autofree char *text = NULL;

  self->proxy = g_socket_service_new ();
  g_assert_true (g_socket_listener_add_address (G_SOCKET_LISTENER (self->proxy), any_port,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                &socket_address, NULL));
  g_signal_connect_swapped (self->proxy, "incoming", G_CALLBACK (on_incoming), self);

  text = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (socket_address));
  self->address = boards_address_parse (text, NULL);
  self->host_port = fixture->options.port;
  self->person = boards_person_new ();
  player_restart (self, name, NULL);
  player_reconnect (self);
}

static void
player_clear (Player *self)
{
  g_object_unref (self->online_match);
  g_object_unref (self->client);
  g_object_unref (self->person);

  g_signal_handlers_disconnect_by_data (self->proxy, self);
  g_socket_service_stop (self->proxy);
  g_socket_listener_close (G_SOCKET_LISTENER (self->proxy));
  g_object_unref (self->proxy);
  g_cancellable_cancel (self->cut);
  g_object_unref (self->cut);
  g_uri_unref (self->address);
}

void
fixture_start_host (Fixture *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GUri) address = NULL;
  g_autofree char *text = NULL;

  self->host = boards_server_thread_new (&self->options, &error);
  g_assert_no_error (error);

  text = boards_server_thread_dup_own_address (self->host);
  address = boards_address_parse (text, NULL);
  self->options.port = g_uri_get_port (address);
  self->anna.host_port = self->bruno.host_port = self->carla.host_port = self->options.port;
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->options = (BoardsServerOptions) BOARDS_SERVER_OPTIONS_INIT;
  self->options.address = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  self->options.directory = g_dir_make_tmp ("boards-host-XXXXXX", NULL);
  self->options.secret = SECRET;
  fixture_start_host (self);

  player_init (&self->anna, self, "Anna");
  player_init (&self->bruno, self, "Bruno");
  player_init (&self->carla, self, "Carla");
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_autofree char *folder = (char *) self->options.directory;
  g_autofree char *database = g_build_filename (folder, "games.db", NULL);

  player_clear (&self->anna);
  player_clear (&self->bruno);
  player_clear (&self->carla);
  g_clear_pointer (&self->host, boards_server_thread_free);
  g_object_unref (self->options.address);
  settle ();

  g_assert_no_errno (g_remove (database));
  g_assert_no_errno (g_rmdir (folder));
}

void
fixture_add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

void
fixture_pair (Fixture *self, BoardsRules *rules, guint seconds)
{
  const BoardsRequest quick = { BOARDS_REQUEST_QUICK, .rules = rules, .control = { seconds } };

  boards_client_enter (self->anna.client, &quick);
  WAIT_UNTIL (boards_client_get_room (self->anna.client) != NULL);
  g_assert_null (boards_online_match_get_match (self->anna.online_match));

  boards_client_enter (self->bruno.client, &quick);
  WAIT_UNTIL (boards_online_match_get_match (self->anna.online_match) != NULL &&
              boards_online_match_get_match (self->bruno.online_match) != NULL);
}

void
fixture_watch (Fixture *self, Player *watcher)
{
  BoardsRequest watch = { BOARDS_REQUEST_WATCH };

  g_strlcpy (watch.room, boards_client_get_room (self->anna.client)->id, sizeof watch.room);
  boards_client_enter (watcher->client, &watch);
  WAIT_UNTIL (boards_online_match_get_match (watcher->online_match) != NULL);
}
