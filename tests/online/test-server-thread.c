/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "host-fixture.h"

static void
test_addresses (Fixture *fixture, gconstpointer data)
{
  g_autofree char *expected = g_strdup_printf ("127.0.0.1:%u", fixture->options.port);
  g_auto (GStrv) addresses = boards_server_thread_list_addresses (fixture->host);

  g_assert_cmpstrv (addresses, ((const char *[]){ expected, NULL }));
}

static void
test_folder_in_use (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (boards_server_thread_new (&fixture->options, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_port_in_use (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GSocketListener) other_listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) socket_address =
      g_inet_socket_address_new (fixture->options.address, fixture->options.port);
  guint taken = fixture->options.port;

  g_clear_pointer (&fixture->host, boards_server_thread_free);
  g_assert_true (g_socket_listener_add_address (other_listener, socket_address,
                                                G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL,
                                                NULL, NULL));

  fixture_start_host (fixture);
  g_assert_cmpuint (fixture->options.port, >, taken);
  g_assert_cmpuint (fixture->options.port, <, taken + 10);
  WAIT_UNTIL (boards_client_get_connection (fixture->anna.client) == 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add_test ("/server-thread/addresses", test_addresses);
  fixture_add_test ("/server-thread/folder-in-use", test_folder_in_use);
  fixture_add_test ("/server-thread/port-in-use", test_port_in_use);

  return g_test_run ();
}
