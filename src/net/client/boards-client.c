/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-client-private.h"

#include "boards-address.h"
#include "boards-json.h"
#include "boards-secret.h"

#define FIRST_DELAY_MS 200
#define LONGEST_DELAY_MS 4000

/* A connection that lasted less than this does not reset the retry delay. */
#define STABLE_TIME (5 * G_TIME_SPAN_SECOND)

enum
{
  STATUS_CHANGED,
  LISTING_CHANGED,
  ROOM_CHANGED,
  ORGANIZER_CHANGED,
  REFUSED,
  MESSAGE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsClient, boards_client, G_TYPE_OBJECT)

static void open_connection (gpointer data);

static void
set_status (BoardsClient *self, BoardsClientStatus status, const GError *error)
{
  g_clear_error (&self->error);
  self->error = error != NULL ? g_error_copy (error) : NULL;
  self->status = status;
  g_signal_emit (self, signals[STATUS_CHANGED], 0);
}

static void
close_connection (BoardsClient *self)
{
  if (self->connection != NULL)
    boards_connection_close (self->connection);

  g_clear_object (&self->connection);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  self->next_token[0] = '\0';
}

static gboolean
should_retry (BoardsClient *self, const GError *error)
{
  switch (error->code)
    {
    case BOARDS_NET_ERROR_VERSION:
    case BOARDS_NET_ERROR_BAD_NAME:
    case BOARDS_NET_ERROR_BAD_MESSAGE:
    case BOARDS_NET_ERROR_REPLACED:
    case BOARDS_NET_ERROR_REMOVED:
    case BOARDS_NET_ERROR_CLOSED:
    case BOARDS_NET_ERROR_UNTRUSTED:
      return FALSE;
    default:
      return self->n_connections > 0 || self->hello.token[0] != '\0';
    }
}

static void
on_lost (BoardsClient *self, const GError *error)
{
  close_connection (self);

  if (!should_retry (self, error))
    {
      set_status (self, BOARDS_CLIENT_FAILED, error);
      return;
    }

  if (self->status == BOARDS_CLIENT_CONNECTED &&
      g_get_monotonic_time () - self->connected_at > STABLE_TIME)
    self->delay = 0;

  /* Spread out, so that a server that has just restarted does not get everybody at once. */
  self->delay = CLAMP (2 * self->delay, FIRST_DELAY_MS, LONGEST_DELAY_MS);
  self->retry_source =
      g_timeout_add_once (self->delay * g_random_double_range (0.5, 1), open_connection, self);
  set_status (self, BOARDS_CLIENT_RECONNECTING, error);
}

static void
on_opened (BoardsClient *self)
{
  boards_connection_send (self->connection, &self->hello);
}

static gboolean
receive_welcome (BoardsClient *self, JsonObject *message)
{
  gboolean was_organizer = self->welcome.is_organizer;

  if (!boards_welcome_read (&self->welcome, message))
    return FALSE;

  boards_connection_set_silence (self->connection, self->welcome.silence);
  self->connected_at = g_get_monotonic_time ();
  self->n_connections++;

  boards_client_repeat_leave (self);
  if (self->follows_lobby)
    boards_connection_send (self->connection, &(BoardsRequest){ BOARDS_REQUEST_LOBBY });
  boards_client_repeat_topics (self);
  if (self->enter_request != NULL)
    boards_client_send_enter_request (self);

  set_status (self, BOARDS_CLIENT_CONNECTED, NULL);
  if (self->welcome.is_organizer != was_organizer)
    g_signal_emit (self, signals[ORGANIZER_CHANGED], 0);

  if (self->hello.secret[0] != '\0' && !self->welcome.has_club)
    {
      self->hello.secret[0] = '\0';
      boards_client_refuse_outdated (self);
    }

  return TRUE;
}

static void
receive_error (BoardsClient *self, JsonObject *message)
{
  g_autoptr (GError) error = boards_net_error_read (message);
  const char *command = boards_json_get_string (message, "command");

  if (g_strcmp0 (command, "organize") == 0)
    self->hello.secret[0] = '\0';

  if (boards_net_error_is_fatal (error) || self->status != BOARDS_CLIENT_CONNECTED)
    {
      on_lost (self, error);
      return;
    }

  if (command != NULL || boards_client_receive_room_error (self, error))
    g_signal_emit (self, signals[REFUSED], 0, error);
}

/* Returns FALSE if it cannot be read. */
static gboolean
receive (BoardsClient *self, const char *type, JsonObject *message)
{
  if (g_str_equal (type, "welcome"))
    return receive_welcome (self, message);
  if (g_str_equal (type, "entered"))
    return boards_client_receive_entered (self, message);
  if (g_str_equal (type, "room"))
    return boards_client_receive_room (self, message);

  if (g_str_equal (type, "error"))
    {
      receive_error (self, message);
    }
  else if (g_str_equal (type, "lobby"))
    {
      if (!boards_listing_read (&self->listing, message, NULL))
        return FALSE;
      g_signal_emit (self, signals[LISTING_CHANGED], 0);
    }
  else if (g_str_equal (type, "left"))
    {
      boards_client_receive_left (self);
    }
  else if (g_str_equal (type, "organizer"))
    {
      self->welcome.is_organizer = TRUE;
      g_signal_emit (self, signals[ORGANIZER_CHANGED], 0);
    }
  else
    {
      g_signal_emit (self, signals[MESSAGE], g_quark_try_string (type), message);
    }

  return TRUE;
}

static void
on_message (BoardsClient *client, JsonObject *message)
{
  g_autoptr (BoardsClient) self = g_object_ref (client);
  const char *type = boards_json_get_string (message, "type");

  if (type == NULL || !receive (self, type, message))
    boards_client_give_up (self);
}

static void
open_connection (gpointer data)
{
  BoardsClient *self = data;

  self->retry_source = 0;
  self->connection = boards_connection_new (self->address);
  g_signal_connect_swapped (self->connection, "opened", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (self->connection, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (self->connection, "lost", G_CALLBACK (on_lost), self);
}

static void
boards_client_finalize (GObject *object)
{
  BoardsClient *self = BOARDS_CLIENT (object);

  close_connection (self);
  g_clear_pointer (&self->room, boards_room_state_free);
  g_clear_error (&self->error);
  g_free (self->enter_request);
  g_ptr_array_unref (self->topics);
  g_uri_unref (self->address);

  G_OBJECT_CLASS (boards_client_parent_class)->finalize (object);
}

static void
boards_client_class_init (BoardsClientClass *klass)
{
  static const char *const names[] = { "status-changed", "listing-changed", "room-changed",
                                       "organizer-changed" };

  G_OBJECT_CLASS (klass)->finalize = boards_client_finalize;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], BOARDS_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", BOARDS_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
  signals[MESSAGE] =
      g_signal_new ("message", BOARDS_TYPE_CLIENT, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 1, JSON_TYPE_OBJECT);
}

static void
boards_client_init (BoardsClient *self)
{
  self->topics = g_ptr_array_new ();
  boards_secret_make_hex (self->hello.key, BOARDS_TOKEN_LENGTH);
}

BoardsClient *
boards_client_new (GUri *address, const char *name, const char *token)
{
  BoardsClient *self = g_object_new (BOARDS_TYPE_CLIENT, NULL);

  self->address = g_uri_ref (address);
  self->hello.kind = BOARDS_REQUEST_HELLO;
  g_strlcpy (self->hello.name, name, sizeof self->hello.name);
  g_strlcpy (self->hello.token, token != NULL ? token : "", sizeof self->hello.token);
  open_connection (self);

  return self;
}

void
boards_client_set_identity (BoardsClient *self, const char *seed)
{
  g_autofree char *key = boards_address_derive_key (self->address, seed);

  g_strlcpy (self->hello.key, key, sizeof self->hello.key);
}

BoardsClientStatus
boards_client_get_status (BoardsClient *self)
{
  return self->status;
}

const GError *
boards_client_get_error (BoardsClient *self)
{
  return self->error;
}

guint
boards_client_get_away_seconds (BoardsClient *self)
{
  return self->welcome.away / 1000;
}

void
boards_client_follow_lobby (BoardsClient *self)
{
  self->follows_lobby = TRUE;
  boards_client_send (self, &(BoardsRequest){ BOARDS_REQUEST_LOBBY });
}

const BoardsListing *
boards_client_get_listing (BoardsClient *self)
{
  return &self->listing;
}

guint
boards_client_get_connection (BoardsClient *self)
{
  return self->n_connections;
}

void
boards_client_send (BoardsClient *self, const BoardsRequest *request)
{
  if (self->status == BOARDS_CLIENT_CONNECTED)
    boards_connection_send (self->connection, request);
}

void
boards_client_refuse (BoardsClient *self, BoardsNetError code, const char *sentence)
{
  g_autoptr (GError) error = g_error_new_literal (BOARDS_NET_ERROR, code, sentence);

  g_signal_emit (self, signals[REFUSED], 0, error);
}

void
boards_client_give_up (BoardsClient *self)
{
  g_autoptr (GError) error = NULL;

  boards_net_fail (&error, BOARDS_NET_ERROR_VERSION);
  on_lost (self, error);
}
