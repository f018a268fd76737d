/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <libsoup/soup.h>

#include "boards-address.h"
#include "boards-connection.h"
#include "helpers.h"

#define LIMIT ((gsize) 1024 * 1024)
#define FINAL 0x80
#define TEXT 0x01

/* A connection to a mock server on loopback, to which the test writes frames. */
typedef struct
{
  GSocketService *service; /* The listener of libsoup 3.2 leaks each socket that it accepts. */
  SoupServer *server;
  GIOStream *stream; /* The server's end */
  GByteArray *frames;
  gboolean is_written;

  BoardsConnection *connection;
  guint n_opened;
  guint n_messages;
  GError *error;
} Fixture;

static void
on_upgraded (Fixture *self, SoupServerMessage *message)
{
  self->stream = soup_server_message_steal_connection (message);
}

static void
on_request (SoupServer *server,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer self)
{
  g_assert_true (soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL));
  g_signal_connect_swapped (message, "wrote-informational", G_CALLBACK (on_upgraded), self);
}

static void
on_lost (Fixture *self, const GError *error)
{
  self->error = g_error_copy (error);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  g_autoptr (GUri) address = NULL;

  self->frames = g_byte_array_new ();
  self->server = soup_server_new (NULL, NULL);
  soup_server_add_handler (self->server, NULL, on_request, self, NULL);
  self->service = serve_on_loopback (self->server, &address);

  self->connection = boards_connection_new (address);
  boards_connection_set_silence (self->connection, G_MAXINT);
  count_signal (self->connection, "opened", &self->n_opened);
  count_signal (self->connection, "message", &self->n_messages);
  g_signal_connect_swapped (self->connection, "lost", G_CALLBACK (on_lost), self);
  WAIT_UNTIL (self->n_opened > 0 && self->stream != NULL);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_assert_finalize_object (self->connection);
  WAIT_UNTIL (self->is_written);
  g_object_unref (self->stream);
  g_socket_service_stop (self->service);
  g_object_unref (self->service);
  soup_server_disconnect (self->server);
  g_object_unref (self->server);
  g_byte_array_unref (self->frames);
  g_clear_error (&self->error);
  settle ();
}

static void
add_frame (Fixture *self, guint8 first_byte, const char *payload, gsize length)
{
  guint n_length_bytes = length < 126 ? 0 : length <= G_MAXUINT16 ? 2 : 8;
  guint8 header[] = { first_byte, n_length_bytes == 0 ? length : n_length_bytes == 2 ? 126 : 127 };
  guint64 big_endian = GUINT64_TO_BE (length);

  g_byte_array_append (self->frames, header, sizeof header);
  g_byte_array_append (self->frames, (guint8 *) &big_endian + 8 - n_length_bytes, n_length_bytes);
  g_byte_array_append (self->frames, (const guint8 *) payload, length);
}

/* An empty object, padded to `size` bytes. */
static void
add_message (Fixture *self, gsize size, gsize frame_size, gboolean is_complete)
{
  g_autofree char *text = g_strnfill (size, ' ');

  text[0] = '{';
  text[size - 1] = '}';

  for (gsize at = 0; at < size; at += frame_size)
    add_frame (self, (at == 0 ? TEXT : 0) | (is_complete && at + frame_size >= size ? FINAL : 0),
               text + at, MIN (frame_size, size - at));
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  ((Fixture *) data)->is_written = TRUE;
}

/* Returns when so many messages have arrived, or the connection is lost. */
static void
send_frames (Fixture *self, guint n_messages)
{
  g_output_stream_write_all_async (g_io_stream_get_output_stream (self->stream), self->frames->data,
                                   self->frames->len, G_PRIORITY_DEFAULT, NULL, on_written, self);
  WAIT_UNTIL (self->n_messages == n_messages || self->error != NULL);
}

static void
assert_refused (Fixture *self)
{
  send_frames (self, 1);
  g_assert_error (self->error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_TOO_BIG);
  g_assert_cmpuint (self->n_messages, ==, 0);
}

static void
test_at_the_limit (Fixture *self, gconstpointer data)
{
  add_message (self, LIMIT, LIMIT, TRUE);
  add_message (self, LIMIT, 100, TRUE);
  add_message (self, LIMIT, 70000, TRUE);
  send_frames (self, 3);
  g_assert_no_error (self->error);
}

static void
test_many_messages (Fixture *self, gconstpointer data)
{
  for (guint i = 0; i < 3000; i++)
    add_message (self, 1000, 1000, TRUE);
  send_frames (self, 3000);
  g_assert_no_error (self->error);
}

static void
test_one_byte_over (Fixture *self, gconstpointer data)
{
  add_message (self, LIMIT + 1, 1000, TRUE);
  assert_refused (self);
}

static void
test_large_frame (Fixture *self, gconstpointer data)
{
  add_message (self, 2 * LIMIT, 2 * LIMIT, TRUE);
  assert_refused (self);
}

static void
test_never_complete (Fixture *self, gconstpointer data)
{
  add_message (self, LIMIT + LIMIT / 8, 1000, FALSE);
  assert_refused (self);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/connection/at-the-limit", Fixture, NULL, set_up, test_at_the_limit, tear_down);
  g_test_add ("/connection/many-messages", Fixture, NULL, set_up, test_many_messages, tear_down);
  g_test_add ("/connection/one-byte-over", Fixture, NULL, set_up, test_one_byte_over, tear_down);
  g_test_add ("/connection/large-frame", Fixture, NULL, set_up, test_large_frame, tear_down);
  g_test_add ("/connection/never-complete", Fixture, NULL, set_up, test_never_complete, tear_down);

  return g_test_run ();
}
