/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-client.h"

#include <glib/gi18n-lib.h>

#include "boards-connection.h"
#include "boards-json.h"
#include "boards-net-error.h"

#define FIRST_DELAY_MS 200
#define LONGEST_DELAY_MS 4000

/* A connection that lasted less than this does not reset the retry delay. */
#define STABLE_TIME (5 * G_TIME_SPAN_SECOND)

struct _BoardsClient
{
  GObject parent_instance;

  GUri *address;
  BoardsRequest hello; /* With the seat's token, until the server has confirmed a leave */

  BoardsClientStatus status;
  GError *error;
  BoardsConnection *connection;
  guint n_connections;
  gint64 connected_at;
  guint retry_source;
  guint delay;
  guint away_seconds;
  gboolean has_openings; /* Whether the server knows the member "opening" */

  gboolean follows_lobby;
  BoardsListing listing;

  BoardsRequest *enter_request; /* Unanswered, or to be repeated by a watcher */
  guint n_leaves; /* Unconfirmed. Until they are, room messages are about the old room. */
  BoardsSeat seat;
  BoardsRoomState *room;
};

enum
{
  STATUS_CHANGED,
  LISTING_CHANGED,
  ROOM_CHANGED,
  REFUSED,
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

/* Takes the room. */
static void
set_room (BoardsClient *self, BoardsRoomState *room)
{
  g_clear_pointer (&self->room, boards_room_state_free);
  self->room = room;
  g_signal_emit (self, signals[ROOM_CHANGED], 0);
}

/* A server that does not know openings would ignore the choice, and begin a free game. */
static void
send_enter_request (BoardsClient *self)
{
  g_autoptr (GError) error = NULL;

  if (self->has_openings || self->enter_request->opening.kind == BOARDS_OPENING_FREE)
    {
      boards_connection_send (self->connection, self->enter_request);
      return;
    }

  g_clear_pointer (&self->enter_request, g_free);
  error = g_error_new_literal (
      BOARDS_NET_ERROR, BOARDS_NET_ERROR_NO_OPENINGS,
      _ ("This server has only free openings. Choose “Free”, or ask its owner to update it."));
  g_signal_emit (self, signals[REFUSED], 0, error);
}

static gboolean
receive_welcome (BoardsClient *self, JsonObject *message)
{
  guint version, away, silence;

  if (!boards_json_read_number (message, "version", G_MAXINT, &version, NULL) ||
      version != BOARDS_PROTOCOL_VERSION ||
      !boards_json_read_number (message, "away", G_MAXINT, &away, NULL) ||
      !boards_json_read_number (message, "silence", G_MAXINT, &silence, NULL))
    return FALSE;

  boards_connection_set_silence (self->connection, silence);
  self->away_seconds = away / 1000;
  self->has_openings = boards_json_get_flag (message, "openings");
  self->connected_at = g_get_monotonic_time ();
  self->n_connections++;

  self->n_leaves = MIN (self->n_leaves, 1);
  if (self->n_leaves > 0)
    boards_connection_send (self->connection, &(BoardsRequest){ BOARDS_REQUEST_LEAVE });
  if (self->follows_lobby)
    boards_connection_send (self->connection, &(BoardsRequest){ BOARDS_REQUEST_LOBBY });
  if (self->enter_request != NULL)
    send_enter_request (self);

  set_status (self, BOARDS_CLIENT_CONNECTED, NULL);
  return TRUE;
}

static gboolean
receive_entered (BoardsClient *self, JsonObject *message)
{
  guint seat = BOARDS_FIRST_SEAT;

  if (json_object_has_member (message, "token"))
    {
      if (!boards_json_read_hex (message, "token", BOARDS_TOKEN_LENGTH, self->hello.token, NULL) ||
          !boards_json_read_number (message, "seat", BOARDS_SECOND_SEAT, &seat, NULL))
        return FALSE;

      g_clear_pointer (&self->enter_request, g_free);
    }

  self->seat = seat;
  return TRUE;
}

static void
receive_error (BoardsClient *self, JsonObject *message)
{
  g_autoptr (GError) error = boards_net_error_read (message);

  if (boards_net_error_is_fatal (error) || self->status != BOARDS_CLIENT_CONNECTED)
    {
      on_lost (self, error);
      return;
    }

  if (self->n_leaves > 0)
    return;

  /* Without a seat, the only request that can have failed is the one to enter. */
  if (error->code == BOARDS_NET_ERROR_NO_SEAT || self->hello.token[0] == '\0')
    {
      self->hello.token[0] = '\0';
      g_clear_pointer (&self->enter_request, g_free);
      set_room (self, NULL);
    }

  g_signal_emit (self, signals[REFUSED], 0, error);
}

/* Returns FALSE if it cannot be read. A type that we do not know is ignored. */
static gboolean
receive (BoardsClient *self, const char *type, JsonObject *message)
{
  if (g_str_equal (type, "welcome"))
    return receive_welcome (self, message);
  if (g_str_equal (type, "entered") && self->n_leaves == 0)
    return receive_entered (self, message);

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
  else if (g_str_equal (type, "room") && self->n_leaves == 0)
    {
      BoardsRoomState *room = boards_room_state_read (message, NULL);

      if (room == NULL)
        return FALSE;
      set_room (self, room);
    }
  else if (g_str_equal (type, "left") && self->n_leaves > 0)
    {
      self->hello.token[0] = '\0';
      self->n_leaves--;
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
  g_uri_unref (self->address);

  G_OBJECT_CLASS (boards_client_parent_class)->finalize (object);
}

static void
boards_client_class_init (BoardsClientClass *klass)
{
  static const char *const names[] = { "status-changed", "listing-changed", "room-changed" };

  G_OBJECT_CLASS (klass)->finalize = boards_client_finalize;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], BOARDS_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", BOARDS_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
boards_client_init (BoardsClient *self)
{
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
  return self->away_seconds;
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

void
boards_client_enter (BoardsClient *self, const BoardsRequest *request)
{
  g_return_if_fail (!boards_client_is_engaged (self));

  self->enter_request = g_memdup2 (request, sizeof *request);
  if (self->status == BOARDS_CLIENT_CONNECTED)
    send_enter_request (self);
}

void
boards_client_leave (BoardsClient *self)
{
  if (!boards_client_is_engaged (self))
    return;

  g_clear_pointer (&self->enter_request, g_free);
  self->n_leaves++;
  boards_client_send (self, &(BoardsRequest){ BOARDS_REQUEST_LEAVE });
  set_room (self, NULL);
}

gboolean
boards_client_is_engaged (BoardsClient *self)
{
  return self->enter_request != NULL || boards_client_get_token (self) != NULL;
}

gboolean
boards_client_is_leaving (BoardsClient *self)
{
  return self->n_leaves > 0;
}

const BoardsRoomState *
boards_client_get_room (BoardsClient *self)
{
  return self->room;
}

const char *
boards_client_get_token (BoardsClient *self)
{
  return self->hello.token[0] != '\0' && self->n_leaves == 0 ? self->hello.token : NULL;
}

BoardsSeat
boards_client_get_seat (BoardsClient *self)
{
  return self->seat;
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
boards_client_give_up (BoardsClient *self)
{
  g_autoptr (GError) error = NULL;

  boards_net_fail (&error, BOARDS_NET_ERROR_VERSION);
  on_lost (self, error);
}
