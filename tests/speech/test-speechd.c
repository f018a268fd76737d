/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "boards-speechd.h"
#include "mock-speechd.h"
#include "scratch.h"

/* Writes its arguments beside itself, and moves a socket to where it was asked to listen. */
#define COMMAND_SCRIPT \
  "#!/bin/sh\nprintf %s \"$*\" >\"$0.log\"\nmv \"$HOME/hidden\" \"$5\"\nexit 1\n"

static gboolean
connects (const char *address, GError **error)
{
  g_autoptr (GSocketConnection) connection = NULL;

  if (address != NULL)
    g_setenv ("SPEECHD_ADDRESS", address, TRUE);
  connection = boards_speechd_connect (NULL, error);
  g_unsetenv ("SPEECHD_ADDRESS");

  return connection != NULL;
}

static void
install_command (void)
{
  g_assert_true (g_file_set_contents_full (scratch_path ("command"), COMMAND_SCRIPT, -1,
                                           G_FILE_SET_CONTENTS_CONSISTENT, 0700, NULL));
  g_setenv ("SPEECHD_CMD", scratch_path ("command"), TRUE);
}

static void
assert_command_ran (const char *expected)
{
  g_autofree char *arguments = NULL;

  g_file_get_contents (scratch_path ("command.log"), &arguments, NULL, NULL);
  g_assert_cmpstr (arguments, ==, expected);
  g_unlink (scratch_path ("command.log"));
}

static void
test_default_address (void)
{
  g_autoptr (MockSpeechd) mock = mock_speechd_new (DEFAULT_SOCKET);

  install_command ();
  g_assert_true (connects (NULL, NULL));
  g_assert_true (connects ("", NULL));
  g_assert_true (connects ("unix_socket", NULL));
  mock_speechd_expect (mock, "connect\nconnect\nconnect\n");
  assert_command_ran (NULL);
}

static void
test_given_path (void)
{
  g_autoptr (MockSpeechd) mock = mock_speechd_new (scratch_path ("other"));
  g_autofree char *address = g_strconcat ("unix_socket:", scratch_path ("other"), NULL);

  g_assert_true (connects (address, NULL));
  mock_speechd_expect (mock, "connect\n");
}

static void
test_inet (void)
{
  g_autoptr (GSocket) server =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  g_autoptr (GSocketAddress) any_port = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *address = NULL;
  g_autofree char *arguments = NULL;
  guint port;

  g_assert_true (g_socket_bind (server, any_port, FALSE, NULL));
  bound = g_socket_get_local_address (server, NULL);
  port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  address = g_strdup_printf ("inet_socket:127.0.0.1:%u", port);
  arguments = g_strdup_printf ("--spawn --communication-method inet_socket --port %u", port);

  install_command ();
  g_assert_false (connects (address, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED);
  assert_command_ran (arguments);

  g_assert_true (g_socket_listen (server, NULL));
  g_assert_true (connects (address, NULL));
  assert_command_ran (NULL);
}

static void
test_bad_address (void)
{
  static const char *const addresses[] = { "pipe:a", ":", "inet_socket:127.0.0.1:65536",
                                           "inet_socket:127.0.0.1:", "inet_socket:127.0.0.1:x" };

  install_command ();
  for (guint i = 0; i < G_N_ELEMENTS (addresses); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (connects (addresses[i], &error));
      g_assert_nonnull (error);
      assert_command_ran (NULL);
    }
}

static void
test_starts_the_daemon (void)
{
  g_autoptr (MockSpeechd) mock = mock_speechd_new (scratch_path ("hidden"));
  g_autofree char *arguments = g_strconcat (
      "--spawn --communication-method unix_socket --socket-path ", DEFAULT_SOCKET, NULL);

  install_command ();
  g_assert_true (connects (NULL, NULL));
  assert_command_ran (arguments);
  mock_speechd_expect (mock, "connect\n");
  g_unlink (DEFAULT_SOCKET);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/speechd/default-address", test_default_address);
  g_test_add_func ("/speechd/given-path", test_given_path);
  g_test_add_func ("/speechd/inet", test_inet);
  g_test_add_func ("/speechd/bad-address", test_bad_address);
  g_test_add_func ("/speechd/starts-the-daemon", test_starts_the_daemon);

  return run_tests_in_scratch ();
}
