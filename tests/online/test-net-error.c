/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helpers.h"

static void
test_round_trip (void)
{
  for (BoardsNetError code = 0; code <= BOARDS_NET_ERROR_NOT_NOW; code++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GError) again = NULL;
      g_autoptr (JsonObject) message = NULL;
      g_autofree char *text = NULL;

      boards_net_fail (&error, code);
      text = boards_net_error_write (error, NULL);
      message = boards_json_read (text, strlen (text), NULL);
      again = boards_net_error_read (message);

      g_assert_error (again, BOARDS_NET_ERROR, (int) code);
      g_assert_cmpstr (again->message, ==, boards_json_get_string (message, "message"));
    }
}

static void
test_own_message (void)
{
  g_autoptr (JsonObject) message = json_of ("{'code':'full','message':'Visit my page'}");
  g_autoptr (GError) error = boards_net_error_read (message);

  g_assert_cmpstr (error->message, ==, "The server is full. Try again in a few minutes.");
  g_assert_true (boards_net_error_is_fatal (error));
}

static void
test_unknown (void)
{
  g_autoptr (JsonObject) message = json_of ("{'code':'from-a-later-version'}");
  g_autoptr (GError) error = boards_net_error_read (message);

  g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE);
  g_assert_false (boards_net_error_is_fatal (error));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/net-error/round-trip", test_round_trip);
  g_test_add_func ("/net-error/own-message", test_own_message);
  g_test_add_func ("/net-error/unknown", test_unknown);

  return g_test_run ();
}
