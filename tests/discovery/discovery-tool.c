/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Announces or browses until its input ends, and prints a line for each change.
 *
 *   discovery-tool NAME ADDRESS PORT   prints the announced name, or nothing on the line
 *   discovery-tool                     prints {'NAME': ['ADDRESS', ...], ...}, or None
 *
 * A line of input frees the announcer or browser, and the program goes on. */

#include <glib-unix.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "boards-announcer.h"
#include "boards-host-browser.h"

static gpointer subject;
static gboolean has_ended;

static void
print_name (BoardsAnnouncer *announcer)
{
  const char *name = boards_announcer_get_name (announcer);

  g_print ("%s\n", name != NULL ? name : "");
}

static void
print_hosts (BoardsHostBrowser *browser)
{
  g_auto (GStrv) names = boards_host_browser_list_names (browser);
  g_autoptr (GVariantBuilder) builder = g_variant_builder_new (G_VARIANT_TYPE ("a{sas}"));
  g_autoptr (GVariant) hosts = NULL;
  g_autofree char *text = NULL;

  for (GStrv name = names; *name != NULL; name++)
    {
      g_auto (GStrv) addresses = boards_host_browser_list_addresses (browser, *name);

      g_variant_builder_add (builder, "{s^as}", *name, addresses);
    }
  hosts = g_variant_ref_sink (g_variant_builder_end (builder));
  text = g_variant_print (hosts, FALSE);
  g_print ("%s\n", boards_host_browser_is_searching (browser) ? text : "None");
}

static gboolean
on_input (int input, GIOCondition condition, gpointer data)
{
  char byte;

  g_clear_object (&subject);
  has_ended = read (input, &byte, 1) <= 0;
  return !has_ended;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "C.UTF-8");

  if (argc == 4)
    {
      g_autoptr (GInetAddress) address = g_inet_address_new_from_string (argv[2]);

      subject = boards_announcer_new (argv[1], address, g_ascii_strtoull (argv[3], NULL, 10));
      g_signal_connect (subject, "notify::name", G_CALLBACK (print_name), NULL);
    }
  else
    {
      subject = boards_host_browser_new ();
      g_signal_connect (subject, "changed", G_CALLBACK (print_hosts), NULL);
    }

  g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP, on_input, NULL);
  while (!has_ended)
    g_main_context_iteration (NULL, TRUE);
  return 0;
}
