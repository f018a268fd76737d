/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-address.h"
#include "helpers.h"

static void
test_good (void)
{
  /* What is typed, where that is, and how it is shown */
  static const char *const cases[][3] = {
    { "192.0.2.20", "ws://192.0.2.20:8622/", "192.0.2.20:8622" },
    { " 192.0.2.20:9000\n", "ws://192.0.2.20:9000/", "192.0.2.20:9000" },
    { "\u00a0192.0.2.20:9000\u200b", "ws://192.0.2.20:9000/", "192.0.2.20:9000" },
    { "１９２.０.２.２０：９０００", "ws://192.0.2.20:9000/", "192.0.2.20:9000" },
    { "annas-pc.example", "ws://annas-pc.example:8622/", "annas-pc.example:8622" },
    { "::1", "ws://[::1]:8622/", "[::1]:8622" },
    { "[2001:db8::1]:9000", "ws://[2001:db8::1]:9000/", "[2001:db8::1]:9000" },
    { "ws://club.example", "ws://club.example:80/", "club.example:80" },
    { "WSS://club.example", "wss://club.example:443/", "wss://club.example:443" },
    { "wss://club.example/a%20b?c#d", "wss://club.example:443/a%20b?c",
      "wss://club.example:443/a%20b?c" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GUri) address = boards_address_parse (cases[i][0], NULL);
      g_autoptr (GUri) again = NULL;
      g_autofree char *url = NULL;
      g_autofree char *shown = NULL;
      g_autofree char *url_again = NULL;

      g_assert_nonnull (address);
      url = g_uri_to_string (address);
      shown = boards_address_format (address);
      g_assert_cmpstr (url, ==, cases[i][1]);
      g_assert_cmpstr (shown, ==, cases[i][2]);

      again = boards_address_parse (shown, NULL);
      url_again = g_uri_to_string (again);
      g_assert_cmpstr (url_again, ==, url);
    }
}

static void
test_bad (void)
{
  static const char *const texts[] = {
    "",
    " ",
    ":8622",
    "ws://",
    "http://club.example",
    "club example",
    "club.example:0",
    "club.example:65536",
    "club.example:port",
    "anna@club.example",
    "[::1",
    "<b>",
    "club\xff",
    "club.example/a b",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("Address %u", i);
      g_assert_null (boards_address_parse (texts[i], &error));
      g_assert_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_ADDRESS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/address/good", test_good);
  g_test_add_func ("/address/bad", test_bad);

  return g_test_run ();
}
