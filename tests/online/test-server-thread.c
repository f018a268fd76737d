/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "table.h"

static void
test_addresses (Table *table, gconstpointer data)
{
  g_autofree char *expected = g_strdup_printf ("127.0.0.1:%u", table->options.port);
  g_auto (GStrv) addresses = boards_server_thread_list_addresses (table->host);

  g_assert_cmpstrv (addresses, ((const char *[]){ expected, NULL }));
}

static void
test_folder_in_use (Table *table, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (boards_server_thread_new (&table->options, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
}

static void
test_port_in_use (Table *table, gconstpointer data)
{
  g_autoptr (GSocketListener) rival = g_socket_listener_new ();
  g_autoptr (GSocketAddress) place =
      g_inet_socket_address_new (table->options.address, table->options.port);
  guint taken = table->options.port;

  g_clear_pointer (&table->host, boards_server_thread_free);
  g_assert_true (g_socket_listener_add_address (rival, place, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, NULL, NULL));

  table_start_host (table);
  g_assert_cmpuint (table->options.port, >, taken);
  g_assert_cmpuint (table->options.port, <, taken + 10);
  WAIT_UNTIL (boards_client_get_connection (table->anna.client) == 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  table_add_test ("/host/addresses", test_addresses);
  table_add_test ("/host/folder-in-use", test_folder_in_use);
  table_add_test ("/host/port-in-use", test_port_in_use);

  return g_test_run ();
}
