/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-link.h"

#include <glib/gi18n-lib.h>

#include "boards-dial.h"
#include "boards-json.h"
#include "boards-net-error.h"

/* For a connection to open and for the server to speak first. */
#define FIRST_SILENCE_MS 9000

#define BEATS_PER_SILENCE 3
#define SHORTEST_BEAT_MS 200

struct _BoardsLink
{
  GObject parent_instance;

  GUri *address;
  GCancellable *dialling;
  SoupWebsocketConnection *socket;

  guint heartbeat;
  guint n_silent_beats;
};

enum
{
  OPENED,
  MESSAGE,
  LOST,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsLink, boards_link, G_TYPE_OBJECT)

/* Takes the error. */
static void
lose (BoardsLink *self, GError *error)
{
  boards_link_close (self);
  g_signal_emit (self, signals[LOST], 0, error);
  g_error_free (error);
}

static gboolean
on_heartbeat (gpointer data)
{
  BoardsLink *self = data;

  if (++self->n_silent_beats >= BEATS_PER_SILENCE)
    lose (self, boards_dial_new_timeout_error (self->address));
  else
    boards_link_send (self, &(BoardsRequest){ BOARDS_REQUEST_PING });

  return G_SOURCE_CONTINUE;
}

static void
on_message (BoardsLink *self, SoupWebsocketDataType type, GBytes *bytes)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (JsonObject) message = boards_json_read (text, length, NULL);
  GError *error = NULL;

  self->n_silent_beats = 0;

  if (message != NULL)
    {
      g_signal_emit (self, signals[MESSAGE], 0, message);
      return;
    }

  boards_net_fail (&error, BOARDS_NET_ERROR_VERSION);
  lose (self, error);
}

static void
on_closed (BoardsLink *self)
{
  lose (self, g_error_new_literal (BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE,
                                   _ ("The connection to the server was lost.")));
}

static void
on_dialled (GObject *source, GAsyncResult *result, gpointer data)
{
  GError *error = NULL;
  SoupWebsocketConnection *socket = boards_dial_finish (result, &error);
  BoardsLink *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_error_free (error);
    }
  else if (socket == NULL)
    {
      lose (self, error);
    }
  else
    {
      self->socket = socket;
      g_signal_connect_swapped (socket, "message", G_CALLBACK (on_message), self);
      g_signal_connect_swapped (socket, "closed", G_CALLBACK (on_closed), self);
      g_signal_emit (self, signals[OPENED], 0);
    }
}

static void
boards_link_finalize (GObject *object)
{
  BoardsLink *self = BOARDS_LINK (object);

  boards_link_close (self);
  g_object_unref (self->dialling);
  g_uri_unref (self->address);

  G_OBJECT_CLASS (boards_link_parent_class)->finalize (object);
}

static void
boards_link_class_init (BoardsLinkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_link_finalize;

  signals[OPENED] = g_signal_new ("opened", BOARDS_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", BOARDS_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
  signals[LOST] = g_signal_new ("lost", BOARDS_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
boards_link_init (BoardsLink *self)
{
  self->dialling = g_cancellable_new ();
}

BoardsLink *
boards_link_new (GUri *address)
{
  BoardsLink *self = g_object_new (BOARDS_TYPE_LINK, NULL);

  self->address = g_uri_ref (address);
  boards_link_set_silence (self, FIRST_SILENCE_MS);
  boards_dial_async (address, self->dialling, on_dialled, self);

  return self;
}

void
boards_link_set_silence (BoardsLink *self, guint milliseconds)
{
  g_clear_handle_id (&self->heartbeat, g_source_remove);
  self->heartbeat =
      g_timeout_add (MAX (milliseconds / BEATS_PER_SILENCE, SHORTEST_BEAT_MS), on_heartbeat, self);
}

static gboolean
is_open (SoupWebsocketConnection *socket)
{
  return socket != NULL &&
         soup_websocket_connection_get_state (socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

void
boards_link_send (BoardsLink *self, const BoardsRequest *request)
{
  g_autofree char *text = boards_request_write (request);

  if (is_open (self->socket))
    soup_websocket_connection_send_text (self->socket, text);
}

void
boards_link_close (BoardsLink *self)
{
  SoupWebsocketConnection *socket = g_steal_pointer (&self->socket);

  g_cancellable_cancel (self->dialling);
  g_clear_handle_id (&self->heartbeat, g_source_remove);
  if (socket == NULL)
    return;

  g_signal_handlers_disconnect_by_data (socket, self);
  if (is_open (socket))
    soup_websocket_connection_close (socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);

  /* We may be within its reading of a message, during which it holds no reference of its own. */
  g_idle_add_once (g_object_unref, socket);
}
