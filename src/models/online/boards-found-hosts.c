/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-found-hosts.h"

#include <glib/gi18n.h>

#include "boards-host-browser.h"

struct _BoardsFoundHosts
{
  GObject parent_instance;

  BoardsHostBrowser *browser; /* NULL unless it is started */
  GStrv names;
};

static guint changed_signal;
static guint arrived_signal;

G_DEFINE_FINAL_TYPE (BoardsFoundHosts, boards_found_hosts, G_TYPE_OBJECT)

static gboolean
contains (GStrv names, const char *name)
{
  return g_strv_contains ((const char *const *) names, name);
}

static void
on_browser_changed (BoardsFoundHosts *self)
{
  g_auto (GStrv) before = self->names;

  self->names = boards_host_browser_list_names (self->browser);
  g_signal_emit (self, changed_signal, 0);

  for (GStrv name = self->names; *name != NULL; name++)
    if (!contains (before, *name))
      {
        /* Translators: %s is the nickname of somebody who lets others join their computer. */
        g_autofree char *sentence = g_strdup_printf (_ ("%s is hosting."), *name);

        g_signal_emit (self, arrived_signal, 0, sentence);
      }
}

static void
boards_found_hosts_finalize (GObject *object)
{
  g_clear_object (&BOARDS_FOUND_HOSTS (object)->browser);
  g_strfreev (BOARDS_FOUND_HOSTS (object)->names);

  G_OBJECT_CLASS (boards_found_hosts_parent_class)->finalize (object);
}

static void
boards_found_hosts_class_init (BoardsFoundHostsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_found_hosts_finalize;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_FOUND_HOSTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  arrived_signal = g_signal_new ("arrived", BOARDS_TYPE_FOUND_HOSTS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_found_hosts_init (BoardsFoundHosts *self)
{
  self->names = g_new0 (char *, 1);
}

BoardsFoundHosts *
boards_found_hosts_new (void)
{
  return g_object_new (BOARDS_TYPE_FOUND_HOSTS, NULL);
}

void
boards_found_hosts_start (BoardsFoundHosts *self)
{
  if (self->browser != NULL)
    return;

  self->browser = boards_host_browser_new ();
  g_signal_connect_object (self->browser, "changed", G_CALLBACK (on_browser_changed), self,
                           G_CONNECT_SWAPPED);
}

void
boards_found_hosts_stop (BoardsFoundHosts *self)
{
  g_clear_object (&self->browser);
  g_strfreev (self->names);
  self->names = g_new0 (char *, 1);
}

gboolean
boards_found_hosts_is_searching (BoardsFoundHosts *self)
{
  return self->browser != NULL && boards_host_browser_is_searching (self->browser);
}

guint
boards_found_hosts_count (BoardsFoundHosts *self)
{
  return g_strv_length (self->names);
}

GArray *
boards_found_hosts_list_rows (BoardsFoundHosts *self)
{
  GArray *rows = boards_online_row_array_new ();

  for (GStrv name = self->names; *name != NULL; name++)
    {
      const BoardsOnlineRow row = { g_strdup (*name), g_strdup ("faces/two-people"),
                                    g_strdup (*name), .verb = _ ("Join"),
                                    .action = "connect.join-host" };

      g_array_append_val (rows, row);
    }
  return rows;
}

GStrv
boards_found_hosts_list_addresses (BoardsFoundHosts *self, const char *name)
{
  return contains (self->names, name) ? boards_host_browser_list_addresses (self->browser, name)
                                      : NULL;
}
