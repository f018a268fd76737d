/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-host-browser.h"

#include "boards-avahi.h"
#include "boards-text.h"

#define SERVICE_RESOLVER "org.freedesktop.Avahi.ServiceResolver"

/* So that a flood of announcements cannot fill the memory or the page */
#define MAX_SERVICES 200

/* From avahi-common/defs.h: the service is on this computer. */
#define LOOKUP_RESULT_LOCAL 8

/* Kinds of address, the likeliest to work first */
typedef enum
{
  RANK_IPV4,
  RANK_IPV6,
  RANK_SELF_ASSIGNED,
  RANK_LOOPBACK,
  RANK_UNUSABLE,
} Rank;

/* A host as it is seen on one interface with one protocol */
typedef struct
{
  int interface;
  int protocol;
  char *name; /* As it was announced */
  char *printable_name;

  char *resolver; /* The path of the daemon's object, once that has answered */
  char *address;
  Rank rank;
} Service;

struct _BoardsHostBrowser
{
  GObject parent_instance;

  BoardsAvahi *avahi;
  GPtrArray *services;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (BoardsHostBrowser, boards_host_browser, G_TYPE_OBJECT)

static void
service_free (gpointer data)
{
  Service *service = data;

  g_free (service->name);
  g_free (service->printable_name);
  g_free (service->resolver);
  g_free (service->address);
  g_free (service);
}

/* Each signal about a service begins with its interface, protocol and name. */
static Service *
find_service (BoardsHostBrowser *self, GVariant *parameters)
{
  int interface;
  int protocol;
  const char *name;

  g_variant_get_child (parameters, 0, "i", &interface);
  g_variant_get_child (parameters, 1, "i", &protocol);
  g_variant_get_child (parameters, 2, "&s", &name);
  for (guint i = 0; i < self->services->len; i++)
    {
      Service *service = self->services->pdata[i];

      if (service->interface == interface && service->protocol == protocol &&
          g_ascii_strcasecmp (service->name, name) == 0)
        return service;
    }
  return NULL;
}

static void
free_resolver (BoardsHostBrowser *self, const char *path)
{
  if (path != NULL)
    boards_avahi_call (self->avahi, path, SERVICE_RESOLVER, "Free", NULL, NULL, NULL);
}

/* Another computer must not lead the player to a port of this one. A link-local IPv6 address means
 * nothing without its interface. */
static Rank
rank_address (GInetAddress *address, gboolean is_local)
{
  gboolean is_ipv4 = g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4;
  g_autofree char *text = g_inet_address_to_string (address);

  if (g_inet_address_get_is_any (address) || g_inet_address_get_is_multicast (address) ||
      g_str_has_prefix (text, "::ffff:"))
    return RANK_UNUSABLE;
  if (g_inet_address_get_is_loopback (address))
    return is_local ? RANK_LOOPBACK : RANK_UNUSABLE;
  if (g_inet_address_get_is_link_local (address))
    return is_ipv4 ? RANK_SELF_ASSIGNED : RANK_UNUSABLE;
  return is_ipv4 ? RANK_IPV4 : RANK_IPV6;
}

static void
read_address (Service *service, GVariant *found)
{
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (GSocketAddress) socket_address = NULL;
  const char *text;
  guint16 port;
  guint flags;

  g_variant_get_child (found, 7, "&s", &text);
  g_variant_get_child (found, 8, "q", &port);
  g_variant_get_child (found, 10, "u", &flags);
  address = g_inet_address_new_from_string (text);

  g_clear_pointer (&service->address, g_free);
  service->rank = RANK_UNUSABLE;
  if (address == NULL || port == 0)
    return;

  socket_address = g_inet_socket_address_new (address, port);
  service->address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (socket_address));
  service->rank = rank_address (address, (flags & LOOKUP_RESULT_LOCAL) != 0);
}

/* A resolver goes on, and answers again when the host's address or port changes. */
static void
on_found (BoardsHostBrowser *self, const char *path, GVariant *parameters)
{
  Service *service;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(iissssisqaayu)")))
    return;

  service = find_service (self, parameters);
  if (service != NULL && service->resolver == NULL)
    service->resolver = g_strdup (path);
  if (service == NULL || !g_str_equal (service->resolver, path))
    {
      free_resolver (self, path);
      return;
    }

  read_address (service, parameters);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_item_new (BoardsHostBrowser *self, const char *path, GVariant *parameters)
{
  Service *service;
  const char *domain;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(iisssu)")) ||
      self->services->len == MAX_SERVICES || find_service (self, parameters) != NULL)
    return;

  service = g_new0 (Service, 1);
  g_variant_get (parameters, "(iis&s&su)", &service->interface, &service->protocol, &service->name,
                 NULL, &domain, NULL);
  service->printable_name = boards_text_make_printable (service->name);
  service->rank = RANK_UNUSABLE;
  g_ptr_array_add (self->services, service);

  boards_avahi_call (self->avahi, "/", BOARDS_AVAHI_SERVER, "ServiceResolverNew",
                     g_variant_new ("(iisssiu)", service->interface, service->protocol,
                                    service->name, BOARDS_SERVICE_TYPE, domain, service->protocol,
                                    0),
                     NULL, NULL);
}

static void
on_item_removed (BoardsHostBrowser *self, const char *path, GVariant *parameters)
{
  Service *service = g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(iisssu)"))
                         ? find_service (self, parameters)
                         : NULL;

  if (service == NULL)
    return;

  free_resolver (self, service->resolver);
  g_ptr_array_remove (self->services, service);
  g_signal_emit (self, changed_signal, 0);
}

/* Only in "local", so that no question leaves the network. */
static void
on_appeared (BoardsHostBrowser *self)
{
  boards_avahi_call (self->avahi, "/", BOARDS_AVAHI_SERVER, "ServiceBrowserNew",
                     g_variant_new ("(iissu)", BOARDS_AVAHI_ANY, BOARDS_AVAHI_ANY,
                                    BOARDS_SERVICE_TYPE, "local", 0),
                     NULL, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_vanished (BoardsHostBrowser *self)
{
  g_ptr_array_set_size (self->services, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
boards_host_browser_finalize (GObject *object)
{
  BoardsHostBrowser *self = BOARDS_HOST_BROWSER (object);

  g_signal_handlers_disconnect_by_data (self->avahi, self);
  g_object_unref (self->avahi);
  g_ptr_array_unref (self->services);

  G_OBJECT_CLASS (boards_host_browser_parent_class)->finalize (object);
}

static void
boards_host_browser_class_init (BoardsHostBrowserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_host_browser_finalize;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_HOST_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_host_browser_init (BoardsHostBrowser *self)
{
  self->services = g_ptr_array_new_with_free_func (service_free);
  self->avahi = boards_avahi_new ();
  g_signal_connect_swapped (self->avahi, "appeared", G_CALLBACK (on_appeared), self);
  g_signal_connect_swapped (self->avahi, "vanished", G_CALLBACK (on_vanished), self);
  g_signal_connect_swapped (self->avahi, "signal::ServiceBrowser.ItemNew", G_CALLBACK (on_item_new),
                            self);
  g_signal_connect_swapped (self->avahi, "signal::ServiceBrowser.ItemRemove",
                            G_CALLBACK (on_item_removed), self);
  g_signal_connect_swapped (self->avahi, "signal::ServiceResolver.Found", G_CALLBACK (on_found),
                            self);
}

BoardsHostBrowser *
boards_host_browser_new (void)
{
  return g_object_new (BOARDS_TYPE_HOST_BROWSER, NULL);
}

gboolean
boards_host_browser_is_searching (BoardsHostBrowser *self)
{
  g_return_val_if_fail (BOARDS_IS_HOST_BROWSER (self), FALSE);

  return boards_avahi_is_running (self->avahi);
}

static void
add_once (GPtrArray *texts, const char *text)
{
  if (!g_ptr_array_find_with_equal_func (texts, text, g_str_equal, NULL))
    g_ptr_array_add (texts, g_strdup (text));
}

static GStrv
free_to_strv (GPtrArray *texts)
{
  g_ptr_array_add (texts, NULL);
  return (GStrv) g_ptr_array_free (texts, FALSE);
}

GStrv
boards_host_browser_list_names (BoardsHostBrowser *self)
{
  GPtrArray *names;

  g_return_val_if_fail (BOARDS_IS_HOST_BROWSER (self), NULL);

  names = g_ptr_array_new ();
  for (guint i = 0; i < self->services->len; i++)
    {
      const Service *service = self->services->pdata[i];

      if (service->rank != RANK_UNUSABLE)
        add_once (names, service->printable_name);
    }
  return free_to_strv (names);
}

GStrv
boards_host_browser_list_addresses (BoardsHostBrowser *self, const char *name)
{
  GPtrArray *addresses;

  g_return_val_if_fail (BOARDS_IS_HOST_BROWSER (self) && name != NULL, NULL);

  addresses = g_ptr_array_new ();
  for (Rank rank = 0; rank < RANK_UNUSABLE; rank++)
    for (guint i = 0; i < self->services->len; i++)
      {
        const Service *service = self->services->pdata[i];

        if (service->rank == rank && g_str_equal (service->printable_name, name))
          add_once (addresses, service->address);
      }
  return free_to_strv (addresses);
}
