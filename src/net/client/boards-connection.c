/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-connection.h"

#include <glib/gi18n-lib.h>

#include "boards-connect.h"
#include "boards-json.h"
#include "boards-limited-input.h"
#include "boards-net-error.h"

#define MAX_MESSAGE_SIZE ((gsize) 1024 * 1024)

/* For a connection to open and for the server to send its first message. */
#define FIRST_SILENCE_MS 9000

#define PINGS_PER_SILENCE 3
#define MIN_PING_INTERVAL_MS 200

struct _BoardsConnection
{
  GObject parent_instance;

  GUri *address;
  GCancellable *cancellable;
  SoupWebsocketConnection *socket;

  guint ping_source;
  guint n_unanswered_pings;
};

enum
{
  OPENED,
  MESSAGE,
  LOST,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsConnection, boards_connection, G_TYPE_OBJECT)

/* Takes the error. */
static void
fail (BoardsConnection *self, GError *error)
{
  boards_connection_close (self);
  g_signal_emit (self, signals[LOST], 0, error);
  g_error_free (error);
}

static gboolean
on_ping_due (gpointer data)
{
  BoardsConnection *self = data;

  if (++self->n_unanswered_pings >= PINGS_PER_SILENCE)
    fail (self, boards_connect_new_timeout_error (self->address));
  else
    boards_connection_send (self, &(BoardsRequest){ BOARDS_REQUEST_PING });

  return G_SOURCE_CONTINUE;
}

static void
fail_too_big (BoardsConnection *self)
{
  fail (self, g_error_new_literal (BOARDS_NET_ERROR, BOARDS_NET_ERROR_TOO_BIG,
                                   _ ("The server sent a message that was too long.")));
}

static void
on_error (BoardsConnection *self, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE) ||
      g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG))
    fail_too_big (self);
}

static void
on_message (BoardsConnection *self, SoupWebsocketDataType type, GBytes *bytes)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  g_autoptr (JsonObject) message = NULL;
  GError *error = NULL;

  if (length > MAX_MESSAGE_SIZE)
    {
      fail_too_big (self);
      return;
    }

  self->n_unanswered_pings = 0;

  message = boards_json_read (text, length, NULL);
  if (message != NULL)
    {
      g_signal_emit (self, signals[MESSAGE], 0, message);
      return;
    }

  boards_net_fail (&error, BOARDS_NET_ERROR_VERSION);
  fail (self, error);
}

static void
on_closed (BoardsConnection *self)
{
  fail (self, g_error_new_literal (BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE,
                                   _ ("The connection to the server was lost.")));
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  GError *error = NULL;
  SoupWebsocketConnection *socket = boards_connect_finish (result, &error);
  BoardsConnection *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_error_free (error);
    }
  else if (socket == NULL)
    {
      fail (self, error);
    }
  else
    {
      self->socket = socket;
      boards_limited_input_install (socket, MAX_MESSAGE_SIZE);
      g_signal_connect_swapped (socket, "error", G_CALLBACK (on_error), self);
      g_signal_connect_swapped (socket, "message", G_CALLBACK (on_message), self);
      g_signal_connect_swapped (socket, "closed", G_CALLBACK (on_closed), self);
      g_signal_emit (self, signals[OPENED], 0);
    }
}

static void
boards_connection_finalize (GObject *object)
{
  BoardsConnection *self = BOARDS_CONNECTION (object);

  boards_connection_close (self);
  g_object_unref (self->cancellable);
  g_uri_unref (self->address);

  G_OBJECT_CLASS (boards_connection_parent_class)->finalize (object);
}

static void
boards_connection_class_init (BoardsConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_connection_finalize;

  signals[OPENED] = g_signal_new ("opened", BOARDS_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", BOARDS_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
  signals[LOST] = g_signal_new ("lost", BOARDS_TYPE_CONNECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
boards_connection_init (BoardsConnection *self)
{
  self->cancellable = g_cancellable_new ();
}

BoardsConnection *
boards_connection_new (GUri *address)
{
  BoardsConnection *self = g_object_new (BOARDS_TYPE_CONNECTION, NULL);

  self->address = g_uri_ref (address);
  boards_connection_set_silence (self, FIRST_SILENCE_MS);
  boards_connect_async (address, self->cancellable, on_connected, self);

  return self;
}

void
boards_connection_set_silence (BoardsConnection *self, guint milliseconds)
{
  g_clear_handle_id (&self->ping_source, g_source_remove);
  self->ping_source = g_timeout_add (MAX (milliseconds / PINGS_PER_SILENCE, MIN_PING_INTERVAL_MS),
                                     on_ping_due, self);
}

static gboolean
is_open (SoupWebsocketConnection *socket)
{
  return socket != NULL &&
         soup_websocket_connection_get_state (socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

/* Takes the text. */
static void
send_text (BoardsConnection *self, char *text)
{
  if (is_open (self->socket))
    soup_websocket_connection_send_text (self->socket, text);
  g_free (text);
}

void
boards_connection_send (BoardsConnection *self, const BoardsRequest *request)
{
  send_text (self, boards_request_write (request));
}

void
boards_connection_send_object (BoardsConnection *self, JsonObject *message)
{
  send_text (self, boards_json_write (message));
}

void
boards_connection_close (BoardsConnection *self)
{
  SoupWebsocketConnection *socket = g_steal_pointer (&self->socket);

  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->ping_source, g_source_remove);
  if (socket == NULL)
    return;

  g_signal_handlers_disconnect_by_data (socket, self);
  if (is_open (socket))
    soup_websocket_connection_close (socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);

  /* We may be within its reading of a message, during which it holds no reference of its own. */
  g_idle_add_once (g_object_unref, socket);
}
