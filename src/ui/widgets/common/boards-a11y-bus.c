/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-a11y-bus.h"

/* Flatpak names its proxy in the variable. Otherwise GTK has started the bus, if it uses it. */
static char *
get_address (void)
{
  const char *given = g_getenv ("AT_SPI_BUS_ADDRESS");
  g_autoptr (GDBusConnection) session = NULL;
  g_autoptr (GVariant) reply = NULL;
  char *address = NULL;

  if (given != NULL && *given != '\0')
    return g_strdup (given);

  session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  if (session != NULL)
    reply = g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                         "GetAddress", NULL, G_VARIANT_TYPE ("(s)"),
                                         G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL);
  if (reply != NULL)
    g_variant_get (reply, "(s)", &address);

  return address;
}

static gpointer
open_connection (gpointer data)
{
  g_autofree char *address = get_address ();

  if (address == NULL)
    return NULL;

  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

GDBusConnection *
boards_a11y_bus_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, open_connection, NULL);
}

/* A tool that registers for all of "Object:", such as an inspector, tells nothing of what is
 * spoken, and does not count. */
static BoardsListeners
read_listeners (GVariant *reply)
{
  g_autoptr (GVariantIter) events = NULL;
  BoardsListeners listeners = 0;
  const char *event;

  g_variant_get (reply, "(a(ss))", &events);
  while (g_variant_iter_next (events, "(&s&s)", NULL, &event))
    {
      if (g_str_has_prefix (event, "Object:Announcement"))
        listeners |= BOARDS_LISTENS_FOR_ANNOUNCEMENTS;
      else if (g_str_has_prefix (event, "Object:TextSelectionChanged"))
        listeners |= BOARDS_LISTENS_FOR_TEXT_SELECTION;
    }

  return listeners;
}

static void
on_events (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  g_task_return_int (task, reply != NULL ? read_listeners (reply) : 0);
}

void
boards_a11y_bus_get_listeners (GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  GDBusConnection *bus = boards_a11y_bus_get ();

  if (bus == NULL)
    g_task_return_int (task, 0);
  else
    g_dbus_connection_call (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                            "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL,
                            G_VARIANT_TYPE ("(a(ss))"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                            cancellable, on_events, g_object_ref (task));
}

gboolean
boards_a11y_bus_get_listeners_finish (GAsyncResult *result, BoardsListeners *listeners)
{
  gssize found;

  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);
  g_return_val_if_fail (listeners != NULL, FALSE);

  found = g_task_propagate_int (G_TASK (result), NULL);
  *listeners = MAX (found, 0);
  return found >= 0;
}
