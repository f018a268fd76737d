/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-speechd.h"

#define DEFAULT_COMMAND "speech-dispatcher"
#define DEFAULT_HOST "127.0.0.1"
#define DEFAULT_PORT "6560"

static GSocketConnection *
connect_to (GSocketConnectable *address, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();

  g_socket_client_set_enable_proxy (client, FALSE);
  return g_socket_client_connect (client, address, cancellable, error);
}

/* The command ends once the daemon that it leaves behind is listening. Its status tells nothing,
 * since it also fails when another program has just started the daemon. */
static gboolean
start_daemon (const char *method,
              const char *option,
              const char *value,
              GCancellable *cancellable,
              GError **error)
{
  const char *command = g_getenv ("SPEECHD_CMD");
  g_autoptr (GSubprocess) process = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                              error, command != NULL ? command : DEFAULT_COMMAND, "--spawn",
                              "--communication-method", method, option, value, NULL);
  return process != NULL && g_subprocess_wait (process, cancellable, error);
}

static GSocketConnection *
connect_unix (const char *given_path, GCancellable *cancellable, GError **error)
{
  g_autofree char *path =
      given_path != NULL
          ? g_strdup (given_path)
          : g_build_filename (g_get_user_runtime_dir (), "speech-dispatcher", "speechd.sock", NULL);
  g_autoptr (GSocketConnectable) address = G_SOCKET_CONNECTABLE (g_unix_socket_address_new (path));
  GSocketConnection *connection = connect_to (address, cancellable, NULL);

  if (connection == NULL && start_daemon ("unix_socket", "--socket-path", path, cancellable, error))
    connection = connect_to (address, cancellable, error);

  return connection;
}

static GSocketConnection *
connect_inet (const char *host, const char *port, GCancellable *cancellable, GError **error)
{
  g_autoptr (GSocketConnectable) address = NULL;
  GSocketConnection *connection;
  guint64 number;

  if (!g_ascii_string_to_unsigned (port, 10, 1, G_MAXUINT16, &number, error))
    return NULL;

  address = g_network_address_new (host, number);
  if (!g_str_equal (host, DEFAULT_HOST) && !g_str_equal (host, "localhost"))
    return connect_to (address, cancellable, error);

  connection = connect_to (address, cancellable, NULL);
  if (connection == NULL && start_daemon ("inet_socket", "--port", port, cancellable, error))
    connection = connect_to (address, cancellable, error);

  return connection;
}

GSocketConnection *
boards_speechd_connect (GCancellable *cancellable, GError **error)
{
  /* "unix_socket[:PATH]" or "inet_socket[:HOST[:PORT]]" */
  const char *address = g_getenv ("SPEECHD_ADDRESS");
  g_auto (GStrv) parts = g_strsplit (address != NULL ? address : "", ":", -1);
  guint n_parts = g_strv_length (parts);

  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  if (n_parts == 0 || g_str_equal (parts[0], "unix_socket"))
    return connect_unix (n_parts > 1 ? parts[1] : NULL, cancellable, error);

  if (g_str_equal (parts[0], "inet_socket"))
    return connect_inet (n_parts > 1 ? parts[1] : DEFAULT_HOST,
                         n_parts > 2 ? parts[2] : DEFAULT_PORT, cancellable, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               "SPEECHD_ADDRESS begins with neither unix_socket nor inet_socket");
  return NULL;
}
