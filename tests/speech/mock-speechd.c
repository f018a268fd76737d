/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "mock-speechd.h"

#include <glib/gstdio.h>
#include <string.h>

#define OK "200 OK\r\n"

typedef struct
{
  MockSpeechd *mock;
  GSocketConnection *connection;
  GDataInputStream *input;
  gboolean reading;
  const char *module;
  const char *language;
  GString *text; /* After SPEAK */
  char *held;    /* The command that has no reply yet */
} Client;

static void read_line (Client *client);

static const char *
list_voices (const char *module)
{
  if (g_str_equal (module, "pico"))
    return "249-ro\ten-GB\tro\r\n249-Anna\tIT\tnone\r\n249-Django\trom\tnone\r\n249-\r\n" OK;
  if (g_str_equal (module, "espeak"))
    return "249-English\ten\tnone\r\n249-Romanian\tro\tnone\r\n" OK;
  return "321 ERR MODULE CANT REPORT VOICES\r\n";
}

static const char *
take_text (Client *client, const char *line)
{
  if (!g_str_equal (line, "."))
    {
      g_string_append (client->text, line + g_str_has_prefix (line, ".."));
      return "";
    }

  g_string_append_printf (client->mock->log, "%s %s: %s\n", client->module, client->language,
                          client->text->str);
  g_string_free (g_steal_pointer (&client->text), TRUE);
  return "225-1\r\n225 OK MESSAGE QUEUED\r\n";
}

static const char *
answer (Client *client, const char *line)
{
  if (client->text != NULL)
    return take_text (client, line);
  if (g_str_equal (line, "LIST OUTPUT_MODULES"))
    return "250-mute\r\n250-pico\r\n250-espeak\r\n" OK;
  if (g_str_equal (line, "LIST SYNTHESIS_VOICES"))
    return list_voices (client->module);

  if (g_str_equal (line, "SPEAK"))
    client->text = g_string_new (NULL);
  else if (g_str_equal (line, "CANCEL self"))
    g_string_append (client->mock->log, "cancel\n");
  else if (g_str_has_prefix (line, "SET self LANGUAGE "))
    client->language = g_intern_string (strrchr (line, ' ') + 1);
  else if (g_str_has_prefix (line, "SET self OUTPUT_MODULE "))
    client->module = g_intern_string (strrchr (line, ' ') + 1);
  else if (!g_str_has_prefix (line, "SET self CLIENT_NAME ") &&
           !g_str_equal (line, "SET self PRIORITY text"))
    g_string_append_printf (client->mock->log, "unknown: %s\n", line);

  return OK;
}

static void
reply (Client *client, const char *text)
{
  g_socket_send (g_socket_connection_get_socket (client->connection), text, strlen (text), NULL,
                 NULL);
  read_line (client);
}

static void
hang_up (Client *client)
{
  g_socket_shutdown (g_socket_connection_get_socket (client->connection), TRUE, TRUE, NULL);
}

static void
on_line (GObject *input, GAsyncResult *result, gpointer data)
{
  Client *client = data;
  MockSpeechd *mock = client->mock;
  g_autofree char *line = g_data_input_stream_read_line_finish (client->input, result, NULL, NULL);

  client->reading = FALSE;
  if (line == NULL)
    return;

  if (mock->odd_command == NULL || !g_str_has_prefix (line, mock->odd_command))
    {
      reply (client, answer (client, line));
      return;
    }

  mock->odd_command = NULL;
  if (mock->odd_reply == NULL)
    hang_up (client);
  else if (*mock->odd_reply == '\0')
    client->held = g_steal_pointer (&line);
  else
    reply (client, mock->odd_reply);
}

static void
read_line (Client *client)
{
  client->reading = TRUE;
  g_data_input_stream_read_line_async (client->input, G_PRIORITY_DEFAULT, NULL, on_line, client);
}

static void
client_free (gpointer data)
{
  Client *client = data;

  hang_up (client);
  while (client->reading)
    g_main_context_iteration (NULL, TRUE);

  if (client->text != NULL)
    g_string_free (client->text, TRUE);
  g_object_unref (client->input);
  g_object_unref (client->connection);
  g_free (client->held);
  g_free (client);
}

static gboolean
on_incoming (MockSpeechd *self, GSocketConnection *connection)
{
  Client *client = g_new0 (Client, 1);

  client->mock = self;
  client->module = "pico";
  client->language = "C";
  client->connection = g_object_ref (connection);
  client->input = g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (connection)));
  g_data_input_stream_set_newline_type (client->input, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);

  g_ptr_array_add (self->clients, client);
  g_string_append (self->log, "connect\n");
  read_line (client);
  return TRUE;
}

MockSpeechd *
mock_speechd_new (const char *path)
{
  MockSpeechd *self = g_new0 (MockSpeechd, 1);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  g_autoptr (GError) error = NULL;

  self->log = g_string_new (NULL);
  self->path = g_strdup (path);
  self->clients = g_ptr_array_new_with_free_func (client_free);
  self->service = g_socket_service_new ();
  g_socket_listener_add_address (G_SOCKET_LISTENER (self->service), address, G_SOCKET_TYPE_STREAM,
                                 G_SOCKET_PROTOCOL_DEFAULT, NULL, NULL, &error);
  g_assert_no_error (error);
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);

  return self;
}

void
mock_speechd_free (MockSpeechd *self)
{
  g_unlink (self->path);
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_object_add_weak_pointer (G_OBJECT (self->service), (gpointer *) &self->service);
  g_object_unref (self->service);
  while (self->service != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_ptr_array_unref (self->clients);
  g_string_free (self->log, TRUE);
  g_free (self->path);
  g_free (self);
}

void
mock_speechd_resume (MockSpeechd *self)
{
  for (guint i = 0; i < self->clients->len; i++)
    {
      Client *client = self->clients->pdata[i];
      g_autofree char *line = g_steal_pointer (&client->held);

      if (line != NULL)
        reply (client, answer (client, line));
    }
}

void
mock_speechd_expect (MockSpeechd *self, const char *expected)
{
  while (self->log->len < strlen (expected) && g_str_has_prefix (expected, self->log->str))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (self->log->str, ==, expected);
  g_string_truncate (self->log, 0);
}
