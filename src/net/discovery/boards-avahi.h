/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_SERVICE_TYPE "_boards._tcp"

#define BOARDS_AVAHI_SERVER "org.freedesktop.Avahi.Server"

/* From avahi-common/address.h. The first stands for any interface too. */
enum
{
  BOARDS_AVAHI_ANY = -1,
  BOARDS_AVAHI_IPV4,
  BOARDS_AVAHI_IPV6,
};

#define BOARDS_TYPE_AVAHI (boards_avahi_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAvahi, boards_avahi, BOARDS, AVAHI, GObject)

/* The Avahi daemon, over a connection to the system bus that is this object's alone. So every
 * signal is about something that its owner made, and the daemon frees all of that when the last
 * reference goes. It never starts the daemon. Without a bus or a daemon it stays silent.
 *
 *   void "appeared" ()
 *   void "vanished" ()  All that was made in the daemon is gone.
 *   void "signal"   (const char *path, GVariant *parameters)
 *                       Its detail is the end of the interface and the member, such as
 *                       "EntryGroup.StateChanged". Check the type of `parameters`. */

BoardsAvahi *boards_avahi_new (void);

gboolean boards_avahi_is_running (BoardsAvahi *self);

/* One of `reply` and `error` is NULL. */
typedef void (*BoardsAvahiReplyFunc) (gpointer owner, GVariant *reply, const GError *error);

/* Calls a method while the daemon runs. Calls arrive in order. `on_reply` may be NULL, and is not
 * called once the daemon has vanished or this object has gone. */
void boards_avahi_call (BoardsAvahi *self,
                        const char *path,
                        const char *interface,
                        const char *method,
                        GVariant *parameters,
                        BoardsAvahiReplyFunc on_reply,
                        gpointer owner);

G_END_DECLS
