/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-server-thread.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#define N_PORTS_TO_TRY 10
#define N_LAST_ITERATIONS 8

struct _BoardsServerThread
{
  GInetAddress *address;
  guint16 port;

  GMainContext *context;
  BoardsServer *server; /* The thread's, once that runs */
  GThread *thread;
  int is_stopping;
  int n_players; /* The server's, for other threads to read */
};

static gpointer
serve (gpointer data)
{
  BoardsServerThread *self = data;

  g_main_context_push_thread_default (self->context);
  while (!g_atomic_int_get (&self->is_stopping))
    {
      g_main_context_iteration (self->context, TRUE);
      g_atomic_int_set (&self->n_players, boards_server_get_n_players (self->server));
    }

  /* Handles the requests that were sent just before, such as the host's own resignation. */
  for (guint i = 0; i < N_LAST_ITERATIONS; i++)
    g_main_context_iteration (self->context, FALSE);

  boards_server_free (self->server);
  g_main_context_pop_thread_default (self->context);

  return NULL;
}

static BoardsServer *
start_server (BoardsServerOptions options, GError **error)
{
  guint last_port = MIN (options.port + N_PORTS_TO_TRY - 1, G_MAXUINT16);

  for (;; options.port++)
    {
      g_autoptr (GError) failure = NULL;
      BoardsServer *server = boards_server_new (&options, &failure);

      if (server != NULL)
        return server;

      if (options.port == last_port ||
          !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

BoardsServerThread *
boards_server_thread_new (const BoardsServerOptions *options, GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  BoardsServer *server;
  BoardsServerThread *self;

  g_main_context_push_thread_default (context);
  server = start_server (*options, error);
  g_main_context_pop_thread_default (context);

  if (server == NULL)
    return NULL;

  self = g_new0 (BoardsServerThread, 1);
  self->address = g_object_ref (options->address);
  self->port = boards_server_get_port (server);
  self->context = g_steal_pointer (&context);
  self->server = server;
  self->thread = g_thread_new ("boards-host", serve, self);

  return self;
}

void
boards_server_thread_free (BoardsServerThread *self)
{
  g_atomic_int_set (&self->is_stopping, TRUE);
  g_main_context_wakeup (self->context);
  g_thread_join (self->thread);

  g_main_context_unref (self->context);
  g_object_unref (self->address);
  g_free (self);
}

guint16
boards_server_thread_get_port (BoardsServerThread *self)
{
  return self->port;
}

guint
boards_server_thread_get_n_players (BoardsServerThread *self)
{
  return g_atomic_int_get (&self->n_players);
}

static char *
format_address (BoardsServerThread *self, GInetAddress *address)
{
  g_autoptr (GSocketAddress) socket_address = g_inet_socket_address_new (address, self->port);

  return g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (socket_address));
}

char *
boards_server_thread_dup_own_address (BoardsServerThread *self)
{
  g_autoptr (GInetAddress) loopback =
      g_inet_address_new_loopback (g_inet_address_get_family (self->address));

  return format_address (self,
                         g_inet_address_get_is_any (self->address) ? loopback : self->address);
}

/* Whether it is hardware, such as Ethernet or Wi-Fi, and not a bridge or a tunnel. */
static gboolean
is_device (const struct ifaddrs *interface)
{
  g_autofree char *path = g_build_filename ("/sys/class/net", interface->ifa_name, "device", NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static void
add_interfaces (BoardsServerThread *self,
                GStrvBuilder *addresses,
                const struct ifaddrs *first,
                gboolean devices)
{
  for (const struct ifaddrs *i = first; i != NULL; i = i->ifa_next)
    if (i->ifa_addr != NULL && i->ifa_addr->sa_family == AF_INET &&
        (i->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING && is_device (i) == devices)
      {
        const struct in_addr *bytes = &((const struct sockaddr_in *) i->ifa_addr)->sin_addr;
        g_autoptr (GInetAddress) address =
            g_inet_address_new_from_bytes ((const guint8 *) bytes, G_SOCKET_FAMILY_IPV4);
        g_autofree char *text = format_address (self, address);

        g_strv_builder_add (addresses, text);
      }
}

GStrv
boards_server_thread_list_addresses (BoardsServerThread *self)
{
  g_autoptr (GStrvBuilder) addresses = g_strv_builder_new ();
  struct ifaddrs *interfaces;

  if (!g_inet_address_get_is_any (self->address))
    {
      g_autofree char *text = format_address (self, self->address);

      g_strv_builder_add (addresses, text);
    }
  else if (getifaddrs (&interfaces) == 0)
    {
      add_interfaces (self, addresses, interfaces, TRUE);
      add_interfaces (self, addresses, interfaces, FALSE);
      freeifaddrs (interfaces);
    }

  return g_strv_builder_end (addresses);
}
