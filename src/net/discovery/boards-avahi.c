/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-avahi.h"

#define BUS_NAME "org.freedesktop.Avahi"

struct _BoardsAvahi
{
  GObject parent_instance;

  GCancellable *connecting;
  GDBusConnection *bus;
  guint watch;

  /* While the daemon runs */
  GCancellable *calls;
  guint subscription;
};

typedef struct
{
  BoardsAvahiReplyFunc on_reply;
  gpointer owner;
} Call;

enum
{
  APPEARED,
  VANISHED,
  SIGNAL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsAvahi, boards_avahi, G_TYPE_OBJECT)

static void
on_signal (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *member,
           GVariant *parameters,
           gpointer self)
{
  g_autofree char *detail = g_strconcat (strrchr (interface, '.') + 1, ".", member, NULL);

  g_signal_emit (self, signals[SIGNAL], g_quark_try_string (detail), path, parameters);
}

static void
forget_daemon (BoardsAvahi *self)
{
  g_cancellable_cancel (self->calls);
  g_clear_object (&self->calls);
  g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
}

/* The daemon may signal before it has replied with an object's path, so this subscribes to all. */
static void
on_appeared (GDBusConnection *bus, const char *name, const char *name_owner, gpointer data)
{
  BoardsAvahi *self = data;

  self->calls = g_cancellable_new ();
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, name_owner, NULL, NULL, NULL, NULL, G_DBUS_SIGNAL_FLAGS_NONE, on_signal, self, NULL);
  g_signal_emit (self, signals[APPEARED], 0);
}

static void
on_vanished (GDBusConnection *bus, const char *name, gpointer self)
{
  if (!boards_avahi_is_running (self))
    return;

  forget_daemon (self);
  g_signal_emit (self, signals[VANISHED], 0);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  GDBusConnection *bus = g_dbus_connection_new_for_address_finish (result, &error);
  BoardsAvahi *self = data;

  if (bus == NULL)
    {
      g_debug ("No system bus for Avahi: %s", error->message);
      return;
    }

  self->bus = bus;
  self->watch = g_bus_watch_name_on_connection (bus, BUS_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                                on_appeared, on_vanished, self, NULL);
}

static void
boards_avahi_finalize (GObject *object)
{
  BoardsAvahi *self = BOARDS_AVAHI (object);

  g_cancellable_cancel (self->connecting);
  g_object_unref (self->connecting);
  if (boards_avahi_is_running (self))
    forget_daemon (self);
  if (self->bus != NULL)
    {
      g_bus_unwatch_name (self->watch);
      g_dbus_connection_close (self->bus, NULL, NULL, NULL);
      g_object_unref (self->bus);
    }

  G_OBJECT_CLASS (boards_avahi_parent_class)->finalize (object);
}

static void
boards_avahi_class_init (BoardsAvahiClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_avahi_finalize;

  signals[APPEARED] = g_signal_new ("appeared", BOARDS_TYPE_AVAHI, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[VANISHED] = g_signal_new ("vanished", BOARDS_TYPE_AVAHI, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
  signals[SIGNAL] =
      g_signal_new ("signal", BOARDS_TYPE_AVAHI, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_VARIANT);
}

static void
boards_avahi_init (BoardsAvahi *self)
{
  self->connecting = g_cancellable_new ();
}

BoardsAvahi *
boards_avahi_new (void)
{
  BoardsAvahi *self = g_object_new (BOARDS_TYPE_AVAHI, NULL);
  g_autofree char *address = g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SYSTEM, NULL, NULL);

  if (address != NULL)
    g_dbus_connection_new_for_address (address,
                                       G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                           G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                       NULL, self->connecting, on_connected, self);
  return self;
}

gboolean
boards_avahi_is_running (BoardsAvahi *self)
{
  g_return_val_if_fail (BOARDS_IS_AVAHI (self), FALSE);

  return self->calls != NULL;
}

static void
on_call_finished (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (error != NULL)
    g_debug ("Avahi: %s", error->message);
  if (call->on_reply != NULL)
    call->on_reply (call->owner, reply, error);
}

void
boards_avahi_call (BoardsAvahi *self,
                   const char *path,
                   const char *interface,
                   const char *method,
                   GVariant *parameters,
                   BoardsAvahiReplyFunc on_reply,
                   gpointer owner)
{
  const Call call = { on_reply, owner };

  g_return_if_fail (boards_avahi_is_running (self));

  g_dbus_connection_call (self->bus, BUS_NAME, path, interface, method, parameters, NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, self->calls, on_call_finished,
                          g_memdup2 (&call, sizeof call));
}
