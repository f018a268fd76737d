/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-session.h"

#include <glib/gi18n-lib.h>

#include "boards-address.h"
#include "boards-host.h"
#include "boards-identity.h"
#include "boards-person.h"

struct _BoardsOnlineSession
{
  GObject parent_instance;

  BoardsAutosave *autosave;
  BoardsHost *host;     /* NULL unless it hosts */
  BoardsClient *client; /* NULL until boards_online_session_new_finish() */
  BoardsOnlineMatch *online_match;
  BoardsOnlinePeople *people;
  BoardsOnlineTournament *tournament;
  BoardsOnlineHomework *homework;

  BoardsSavedSession saved;
  char *identity;
  char *recorded_state; /* Identifies the state of the match that is in the history */
  guint problem_source;

  /* The properties as they were last notified */
  gboolean was_connected;
  gboolean was_playing;
};

enum
{
  PROP_CONNECTED = 1,
  PROP_PLAYING,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint problem_signal;

G_DEFINE_FINAL_TYPE (BoardsOnlineSession, boards_online_session, G_TYPE_OBJECT)

static BoardsStore *
get_store (BoardsOnlineSession *self)
{
  return boards_autosave_get_store (self->autosave);
}

static gboolean
has_failed (BoardsOnlineSession *self)
{
  return boards_client_get_status (self->client) == BOARDS_CLIENT_FAILED;
}

static void
on_saved (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autofree GWeakRef *weak_self = data;
  g_autoptr (BoardsOnlineSession) self = g_weak_ref_get (weak_self);
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;

  g_weak_ref_clear (weak_self);
  if (boards_store_write_finish (BOARDS_STORE (store), result, &error) || self == NULL)
    return;

  /* Translators: %s says why. */
  message = g_strdup_printf (_ ("If Boards closes, it cannot come back to this game. %s"),
                             error->message);
  g_signal_emit (self, problem_signal, 0, message);
}

static void
save (BoardsOnlineSession *self)
{
  /* Weak, so that a slow disk does not delay the end of the session. */
  GWeakRef *weak_self = g_new (GWeakRef, 1);

  g_weak_ref_init (weak_self, self);
  boards_saved_session_save_async (&self->saved, get_store (self), on_saved, weak_self);
}

static void
update_saved (BoardsOnlineSession *self)
{
  const BoardsRoomState *room = boards_client_get_room (self->client);
  const char *token = boards_client_get_token (self->client);

  if (token == NULL || (boards_online_match_get_match (self->online_match) != NULL &&
                        !boards_online_session_is_playing (self)))
    token = "";

  if (g_str_equal (token, self->saved.token))
    return;

  g_strlcpy (self->saved.token, token, sizeof self->saved.token);
  self->saved.rules = *token != '\0' && room != NULL ? room->rules : NULL;

  if (*token != '\0' || self->saved.is_host)
    save (self);
  else
    boards_saved_session_delete (get_store (self));
}

static void
update_properties (BoardsOnlineSession *self)
{
  if (self->was_connected != boards_online_session_is_connected (self))
    {
      self->was_connected = !self->was_connected;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONNECTED]);
    }

  if (self->was_playing != boards_online_session_is_playing (self))
    {
      self->was_playing = !self->was_playing;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
    }
}

static void
on_room_changed (BoardsOnlineSession *self)
{
  update_saved (self);
  update_properties (self);
}

static void
record_match (BoardsOnlineSession *self)
{
  const BoardsMatchData *match = boards_online_match_get_data (self->online_match);
  g_autofree char *state =
      g_strdup_printf ("%s %u %u %d", match->id, match->rounds->len,
                       boards_game_get_n_plies (boards_match_data_get_game (match)),
                       boards_match_data_get_state (match));

  if (boards_online_match_is_watching (self->online_match) || boards_match_data_is_blank (match) ||
      g_strcmp0 (state, self->recorded_state) == 0)
    return;

  g_free (self->recorded_state);
  self->recorded_state = g_steal_pointer (&state);
  boards_autosave_record (self->autosave, match);
}

/* The server sends no result to a player who has left the room. */
static void
record_resignation (BoardsOnlineSession *self)
{
  g_autoptr (BoardsMatchData) match = boards_room_state_replay (
      boards_client_get_room (self->client), boards_client_get_seat (self->client), NULL);
  BoardsSide winner;

  if (boards_match_data_get_state (match) == BOARDS_MATCH_BETWEEN_ROUNDS)
    boards_match_data_begin_round (match);

  winner = boards_setup_get_side (&match->setup, BOARDS_SECOND_SEAT,
                                  boards_match_data_get_round (match));
  boards_game_declare (
      boards_match_data_get_game (match),
      (BoardsOutcome){ boards_result_win_for (winner), BOARDS_ENDING_RESIGNATION });
  boards_autosave_record (self->autosave, match);
}

/* A seat whose room has not been received yet may be at a match too. */
static gboolean
is_resumable (BoardsOnlineSession *self)
{
  return !has_failed (self) && boards_client_get_token (self->client) != NULL &&
         (boards_client_get_room (self->client) == NULL || boards_online_session_is_playing (self));
}

static void
boards_online_session_dispose (GObject *object)
{
  BoardsOnlineSession *self = BOARDS_ONLINE_SESSION (object);

  if (self->client != NULL && !is_resumable (self))
    {
      g_signal_handlers_disconnect_by_data (self->client, self);
      boards_client_leave (self->client);
      boards_saved_session_delete (get_store (self));
    }

  if (self->host != NULL)
    boards_host_stop (self->host);

  g_clear_handle_id (&self->problem_source, g_source_remove);
  g_clear_object (&self->online_match);
  g_clear_object (&self->people);
  g_clear_object (&self->tournament);
  g_clear_object (&self->homework);
  g_clear_object (&self->client);
  g_clear_object (&self->host);
  g_clear_object (&self->autosave);
  g_clear_pointer (&self->saved.address, g_uri_unref);
  g_clear_pointer (&self->identity, g_free);
  g_clear_pointer (&self->recorded_state, g_free);

  G_OBJECT_CLASS (boards_online_session_parent_class)->dispose (object);
}

static void
boards_online_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsOnlineSession *self = BOARDS_ONLINE_SESSION (object);

  switch (id)
    {
    case PROP_CONNECTED:
      g_value_set_boolean (value, boards_online_session_is_connected (self));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, boards_online_session_is_playing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_online_session_class_init (BoardsOnlineSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = boards_online_session_dispose;
  object_class->get_property = boards_online_session_get_property;

  properties[PROP_CONNECTED] = g_param_spec_boolean ("connected", NULL, NULL, FALSE, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  problem_signal = g_signal_new ("problem", BOARDS_TYPE_ONLINE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_online_session_init (BoardsOnlineSession *self)
{
}

/* Stops it at once, since the caller may start another host before the task has finished. */
static void
on_cancelled (BoardsOnlineSession *self)
{
  boards_host_stop (self->host);
}

/* In both of these, the task's data is the session, with a reference that the task returns. */
static void
on_identity_loaded (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BoardsOnlineSession *self = g_task_get_task_data (task);

  self->identity = boards_identity_load_finish (result);
  g_task_return_pointer (task, self, g_object_unref);
}

static void
on_host_started (GObject *host, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BoardsOnlineSession *self = g_task_get_task_data (task);
  GError *error = NULL;

  if (boards_host_start_finish (BOARDS_HOST (host), result, &error))
    {
      boards_identity_load_async (get_store (self), on_identity_loaded, g_steal_pointer (&task));
      return;
    }

  if (self->saved.address != NULL && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    boards_saved_session_delete (get_store (self));

  g_object_unref (self);
  g_task_return_error (task, error);
}

void
boards_online_session_new_async (const BoardsSavedSession *saved,
                                 BoardsAutosave *autosave,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  BoardsOnlineSession *self;

  g_return_if_fail (saved != NULL && (saved->is_host || saved->address != NULL));
  g_return_if_fail (BOARDS_IS_AUTOSAVE (autosave));

  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_online_session_new_async);
  if (g_task_return_error_if_cancelled (task))
    return;

  self = g_object_new (BOARDS_TYPE_ONLINE_SESSION, NULL);
  self->autosave = g_object_ref (autosave);
  self->saved = *saved;
  self->saved.address = saved->address != NULL ? g_uri_ref (saved->address) : NULL;
  g_task_set_task_data (task, self, NULL);

  if (!saved->is_host)
    {
      boards_identity_load_async (get_store (self), on_identity_loaded, g_steal_pointer (&task));
      return;
    }

  /* A resumed host uses the port that the other players are reconnecting to. */
  self->host = boards_host_new ();
  boards_host_start_async (self->host, saved->address != NULL ? g_uri_get_port (saved->address) : 0,
                           on_host_started, g_steal_pointer (&task));

  if (cancellable != NULL)
    g_signal_connect_object (cancellable, "cancelled", G_CALLBACK (on_cancelled), self,
                             G_CONNECT_SWAPPED);
}

static void
emit_host_problem (gpointer data)
{
  BoardsOnlineSession *self = data;

  self->problem_source = 0;
  g_signal_emit (self, problem_signal, 0, boards_host_get_problem (self->host));
}

static void
use_host (BoardsOnlineSession *self, GCancellable *cancellable)
{
  g_autofree char *address =
      boards_server_thread_dup_own_address (boards_host_get_server (self->host));

  if (cancellable != NULL)
    g_signal_handlers_disconnect_by_data (cancellable, self);

  g_clear_pointer (&self->saved.address, g_uri_unref);
  self->saved.address = boards_address_parse (address, NULL);
  g_strlcpy (self->saved.secret, boards_host_get_secret (self->host), sizeof self->saved.secret);
  save (self);
  boards_host_announce (self->host, self->saved.name);

  if (boards_host_get_problem (self->host) != NULL)
    self->problem_source = g_idle_add_once (emit_host_problem, self);
}

static void
start_client (BoardsOnlineSession *self)
{
  g_autoptr (BoardsPerson) person = boards_person_new ();

  self->client = boards_client_new (self->saved.address, self->saved.name, self->saved.token);
  self->online_match = boards_online_match_new (self->client, BOARDS_PLAYER (person));
  self->people = boards_online_people_new (self->client);
  self->tournament = boards_online_tournament_new (self->client);
  self->homework = boards_online_homework_new (self->client);
  boards_client_set_identity (self->client, self->identity);
  boards_client_organize (self->client, self->saved.secret);

  /* These run after the online match's own handlers, and before any that the caller connects. */
  g_signal_connect_object (self->client, "room-changed", G_CALLBACK (on_room_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->client, "status-changed", G_CALLBACK (update_properties), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->online_match, "updated", G_CALLBACK (record_match), self,
                           G_CONNECT_SWAPPED);
  boards_client_follow_lobby (self->client);
}

BoardsOnlineSession *
boards_online_session_new_finish (GAsyncResult *result, GError **error)
{
  BoardsOnlineSession *self;

  g_return_val_if_fail (g_async_result_is_tagged (result, boards_online_session_new_async), NULL);

  self = g_task_propagate_pointer (G_TASK (result), error);
  if (self == NULL)
    return NULL;

  if (self->host != NULL)
    use_host (self, g_task_get_cancellable (G_TASK (result)));
  start_client (self);

  return self;
}

void
boards_online_session_flush (void)
{
  boards_host_flush ();
}

BoardsClient *
boards_online_session_get_client (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), NULL);

  return self->client;
}

BoardsOnlineMatch *
boards_online_session_get_online_match (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), NULL);

  return self->online_match;
}

BoardsOnlinePeople *
boards_online_session_get_people (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), NULL);

  return self->people;
}

BoardsOnlineTournament *
boards_online_session_get_tournament (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), NULL);

  return self->tournament;
}

BoardsOnlineHomework *
boards_online_session_get_homework (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), NULL);

  return self->homework;
}

GStrv
boards_online_session_list_addresses (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), NULL);

  return self->host != NULL
             ? boards_server_thread_list_addresses (boards_host_get_server (self->host))
             : NULL;
}

/* Not from the listing, which is not sent to a player at a match. */
gboolean
boards_online_session_has_guests (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), FALSE);

  return self->host != NULL &&
         boards_server_thread_get_n_players (boards_host_get_server (self->host)) > 1;
}

gboolean
boards_online_session_is_connected (BoardsOnlineSession *self)
{
  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), FALSE);

  return boards_client_get_status (self->client) == BOARDS_CLIENT_CONNECTED;
}

gboolean
boards_online_session_is_playing (BoardsOnlineSession *self)
{
  const BoardsMatchData *match;

  g_return_val_if_fail (BOARDS_IS_ONLINE_SESSION (self), FALSE);

  match = boards_online_match_get_data (self->online_match);
  return match != NULL && !has_failed (self) &&
         !boards_online_match_is_watching (self->online_match) &&
         boards_match_data_get_state (match) != BOARDS_MATCH_OVER;
}

void
boards_online_session_leave_room (BoardsOnlineSession *self)
{
  g_return_if_fail (BOARDS_IS_ONLINE_SESSION (self));

  /* Without a connection the server cannot confirm it, so the match stays unfinished. */
  if (boards_online_session_is_playing (self) && boards_online_session_is_connected (self))
    record_resignation (self);

  boards_client_leave (self->client);
}
