/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-announcer.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "boards-avahi.h"

#define ENTRY_GROUP "org.freedesktop.Avahi.EntryGroup"
#define COLLISION_ERROR "org.freedesktop.Avahi.CollisionError"

/* The bytes of a label in DNS */
#define MAX_NAME_SIZE 63
#define MAX_NAME_NUMBER 99

/* From avahi-common/defs.h */
#define SERVER_RUNNING 2
#define GROUP_ESTABLISHED 2
#define GROUP_COLLISION 3
#define PUBLISH_NO_REVERSE 16

struct _BoardsAnnouncer
{
  GObject parent_instance;

  char *wanted_name;
  guint name_number; /* From 1 */
  GInetAddress *address;
  guint16 port;

  BoardsAvahi *avahi;
  char *group; /* The path of the daemon's entry group, or NULL */
  char *name;
};

enum
{
  PROP_NAME = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsAnnouncer, boards_announcer, G_TYPE_OBJECT)

static void publish (BoardsAnnouncer *self);

static char *
make_name (BoardsAnnouncer *self)
{
  g_autofree char *suffix =
      self->name_number > 1 ? g_strdup_printf (" (%u)", self->name_number) : g_strdup ("");
  gsize size = MIN (strlen (self->wanted_name), MAX_NAME_SIZE - strlen (suffix));
  const char *end;

  g_utf8_validate_len (self->wanted_name, size, &end);
  return g_strdup_printf ("%.*s%s", (int) (end - self->wanted_name), self->wanted_name, suffix);
}

static void
set_established (BoardsAnnouncer *self, gboolean is_established)
{
  g_autofree char *before = self->name;

  self->name = is_established ? make_name (self) : NULL;
  if (g_strcmp0 (before, self->name) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
}

static gboolean
has_address (const struct ifaddrs *interface, GInetAddress *address)
{
  gsize size = g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4
                   ? sizeof (struct sockaddr_in)
                   : sizeof (struct sockaddr_in6);
  g_autoptr (GSocketAddress) own = NULL;

  if (interface->ifa_addr == NULL ||
      interface->ifa_addr->sa_family != g_inet_address_get_family (address))
    return FALSE;

  own = g_socket_address_new_from_native (interface->ifa_addr, size);
  return g_inet_address_equal (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (own)),
                               address);
}

static int
find_interface (GInetAddress *address)
{
  struct ifaddrs *interfaces;
  int index = BOARDS_AVAHI_ANY;

  if (g_inet_address_get_is_any (address) || getifaddrs (&interfaces) != 0)
    return index;

  for (const struct ifaddrs *i = interfaces; i != NULL; i = i->ifa_next)
    if (has_address (i, address))
      index = (int) if_nametoindex (i->ifa_name);
  freeifaddrs (interfaces);
  return index;
}

/* A server on :: takes IPv4 too. */
static int
get_protocol (GInetAddress *address)
{
  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return BOARDS_AVAHI_IPV4;
  return g_inet_address_get_is_any (address) ? BOARDS_AVAHI_ANY : BOARDS_AVAHI_IPV6;
}

static void
call_group (BoardsAnnouncer *self,
            const char *method,
            GVariant *parameters,
            BoardsAvahiReplyFunc on_reply)
{
  boards_avahi_call (self->avahi, self->group, ENTRY_GROUP, method, parameters, on_reply, self);
}

static void
try_next_name (BoardsAnnouncer *self)
{
  if (++self->name_number <= MAX_NAME_NUMBER)
    publish (self);
}

/* A name that is taken on this computer fails here, and one on another after the commit. */
static void
on_service_added (gpointer self, GVariant *reply, const GError *error)
{
  g_autofree char *remote = error != NULL ? g_dbus_error_get_remote_error (error) : NULL;

  if (error == NULL)
    call_group (self, "Commit", NULL, NULL);
  else if (g_strcmp0 (remote, COLLISION_ERROR) == 0)
    try_next_name (self);
}

/* The computer's own name stands for all its addresses, so a server on one of them needs another.
 * Returns that name. */
static char *
add_host_name (BoardsAnnouncer *self, int interface, int protocol)
{
  g_autofree char *address = g_inet_address_to_string (self->address);
  g_autofree char *label = g_strdelimit (g_strdup (address), ".:", '-');
  char *host = g_strdup_printf ("boards-%s-%u.local", label, self->port);

  call_group (self, "AddAddress",
              g_variant_new ("(iiuss)", interface, protocol, PUBLISH_NO_REVERSE, host, address),
              NULL);
  return host;
}

static void
publish (BoardsAnnouncer *self)
{
  int interface = find_interface (self->address);
  int protocol = get_protocol (self->address);
  g_autofree char *name = make_name (self);
  g_autofree char *host = NULL;

  call_group (self, "Reset", NULL, NULL);
  host = g_inet_address_get_is_any (self->address) ? g_strdup ("")
                                                   : add_host_name (self, interface, protocol);
  call_group (self, "AddService",
              g_variant_new ("(iiussssqaay)", interface, protocol, 0, name, BOARDS_SERVICE_TYPE, "",
                             host, self->port, NULL),
              on_service_added);
}

static void
on_group_state (BoardsAnnouncer *self, const char *path, GVariant *parameters)
{
  int state;

  if (self->group == NULL || !g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(is)")))
    return;

  g_variant_get_child (parameters, 0, "i", &state);
  set_established (self, state == GROUP_ESTABLISHED);
  if (state == GROUP_COLLISION)
    try_next_name (self);
}

/* The service refers to the computer's name, so it is withdrawn while the daemon changes that. */
static void
follow_server_state (BoardsAnnouncer *self, GVariant *parameters)
{
  int state;

  g_variant_get_child (parameters, 0, "i", &state);
  if (state == SERVER_RUNNING)
    publish (self);
  else
    call_group (self, "Reset", NULL, NULL);
}

static void
on_server_state (BoardsAnnouncer *self, const char *path, GVariant *parameters)
{
  if (self->group != NULL && g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(is)")))
    follow_server_state (self, parameters);
}

static void
on_state_read (gpointer self, GVariant *reply, const GError *error)
{
  if (reply != NULL && g_variant_is_of_type (reply, G_VARIANT_TYPE ("(i)")))
    follow_server_state (self, reply);
}

static void
on_group_made (gpointer owner, GVariant *reply, const GError *error)
{
  BoardsAnnouncer *self = owner;

  if (reply == NULL || !g_variant_is_of_type (reply, G_VARIANT_TYPE ("(o)")))
    return;

  g_variant_get (reply, "(o)", &self->group);
  boards_avahi_call (self->avahi, "/", BOARDS_AVAHI_SERVER, "GetState", NULL, on_state_read, self);
}

static void
on_appeared (BoardsAnnouncer *self)
{
  boards_avahi_call (self->avahi, "/", BOARDS_AVAHI_SERVER, "EntryGroupNew", NULL, on_group_made,
                     self);
}

static void
on_vanished (BoardsAnnouncer *self)
{
  g_clear_pointer (&self->group, g_free);
  set_established (self, FALSE);
}

static void
boards_announcer_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_NAME)
    g_value_set_string (value, BOARDS_ANNOUNCER (object)->name);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_announcer_finalize (GObject *object)
{
  BoardsAnnouncer *self = BOARDS_ANNOUNCER (object);

  g_clear_object (&self->avahi);
  g_object_unref (self->address);
  g_free (self->wanted_name);
  g_free (self->group);
  g_free (self->name);

  G_OBJECT_CLASS (boards_announcer_parent_class)->finalize (object);
}

static void
boards_announcer_class_init (BoardsAnnouncerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_announcer_get_property;
  object_class->finalize = boards_announcer_finalize;

  properties[PROP_NAME] =
      g_param_spec_string ("name", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_announcer_init (BoardsAnnouncer *self)
{
  self->name_number = 1;
}

BoardsAnnouncer *
boards_announcer_new (const char *name, GInetAddress *address, guint16 port)
{
  BoardsAnnouncer *self;

  g_return_val_if_fail (name != NULL && G_IS_INET_ADDRESS (address), NULL);

  self = g_object_new (BOARDS_TYPE_ANNOUNCER, NULL);
  self->wanted_name = g_utf8_make_valid (name, -1);
  self->address = g_object_ref (address);
  self->port = port;
  if (g_inet_address_get_is_loopback (address))
    return self;

  self->avahi = boards_avahi_new ();
  g_signal_connect_swapped (self->avahi, "appeared", G_CALLBACK (on_appeared), self);
  g_signal_connect_swapped (self->avahi, "vanished", G_CALLBACK (on_vanished), self);
  g_signal_connect_swapped (self->avahi, "signal::Server.StateChanged",
                            G_CALLBACK (on_server_state), self);
  g_signal_connect_swapped (self->avahi, "signal::EntryGroup.StateChanged",
                            G_CALLBACK (on_group_state), self);
  return self;
}

const char *
boards_announcer_get_name (BoardsAnnouncer *self)
{
  g_return_val_if_fail (BOARDS_IS_ANNOUNCER (self), NULL);

  return self->name;
}
