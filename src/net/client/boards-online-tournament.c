/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-tournament.h"

#include <glib/gi18n-lib.h>

#include "boards-json.h"
#include "boards-tournament-json.h"

/* Between the requests for two rounds' games, to stay within the server's rate. */
#define FETCH_DELAY_MS 70

struct _BoardsOnlineTournament
{
  GObject parent_instance;

  BoardsClient *client;
  BoardsTournamentState *state;
  GArray *boards;
  gint64 boards_time;
  guint n_board_followers;

  /* All who wait for the games share one download. */
  GList *fetches; /* Of GTask */
  GString *games;
  guint n_fetched_rounds;
  guint fetch_source;
};

enum
{
  CHANGED,
  BOARDS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsOnlineTournament, boards_online_tournament, G_TYPE_OBJECT)

/* One that cannot be read, such as that of a game that only the server has, counts as none. */
static void
on_tournament (BoardsOnlineTournament *self, JsonObject *message)
{
  g_clear_pointer (&self->state, boards_tournament_state_free);
  self->state = boards_tournament_state_read (message, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
on_boards (BoardsOnlineTournament *self, JsonObject *message)
{
  g_array_set_size (self->boards, 0);
  self->boards_time = g_get_monotonic_time ();

  for (guint i = 0; i < MIN (boards_json_count_items (message, "boards"), BOARDS_MAX_ENTRANTS); i++)
    {
      BoardsLiveBoard board;

      if (boards_live_board_read (&board, boards_json_get_item (message, "boards", i)))
        g_array_append_val (self->boards, board);
    }

  g_signal_emit (self, signals[BOARDS_CHANGED], 0);
}

static void
end_fetches (BoardsOnlineTournament *tournament, gboolean is_whole)
{
  g_autoptr (BoardsOnlineTournament) self = g_object_ref (tournament);
  g_autolist (GTask) fetches = g_steal_pointer (&self->fetches);
  g_autofree char *games = g_strdup (self->games->str);

  g_clear_handle_id (&self->fetch_source, g_source_remove);
  g_string_truncate (self->games, 0);
  self->n_fetched_rounds = 0;

  for (const GList *l = fetches; l != NULL; l = l->next)
    if (is_whole)
      g_task_return_pointer (l->data, g_strdup (games), g_free);
    else
      g_task_return_new_error (l->data, BOARDS_NET_ERROR, BOARDS_NET_ERROR_UNREACHABLE, "%s",
                               _ ("The connection to the server was lost."));
}

static void
fetch_round (gpointer data)
{
  BoardsOnlineTournament *self = data;
  g_autoptr (JsonObject) message = boards_json_new_message ("games");

  self->fetch_source = 0;
  json_object_set_int_member (message, "round", self->n_fetched_rounds);

  if (boards_client_get_status (self->client) != BOARDS_CLIENT_CONNECTED ||
      !boards_client_command (self->client, message))
    end_fetches (self, FALSE);
}

static void
on_games (BoardsOnlineTournament *self, JsonObject *message)
{
  const char *text = boards_json_get_string (message, "text");
  guint n_rounds;

  if (self->fetches == NULL || self->fetch_source != 0)
    return;

  if (text == NULL ||
      !boards_json_read_number (message, "rounds", 4 * BOARDS_MAX_ENTRANTS, &n_rounds, NULL))
    {
      boards_client_give_up (self->client);
      return;
    }

  g_string_append (self->games, text);
  if (++self->n_fetched_rounds < n_rounds)
    self->fetch_source = g_timeout_add_once (FETCH_DELAY_MS, fetch_round, self);
  else
    end_fetches (self, TRUE);
}

static void
on_status_changed (BoardsOnlineTournament *self)
{
  if (boards_client_get_status (self->client) != BOARDS_CLIENT_CONNECTED)
    end_fetches (self, FALSE);
}

static void
boards_online_tournament_finalize (GObject *object)
{
  BoardsOnlineTournament *self = BOARDS_ONLINE_TOURNAMENT (object);

  g_clear_pointer (&self->state, boards_tournament_state_free);
  g_array_unref (self->boards);
  g_string_free (self->games, TRUE);
  g_object_unref (self->client);

  G_OBJECT_CLASS (boards_online_tournament_parent_class)->finalize (object);
}

static void
boards_online_tournament_class_init (BoardsOnlineTournamentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_online_tournament_finalize;

  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_ONLINE_TOURNAMENT, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[BOARDS_CHANGED] = g_signal_new ("boards-changed", BOARDS_TYPE_ONLINE_TOURNAMENT,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_online_tournament_init (BoardsOnlineTournament *self)
{
  self->boards = g_array_new (FALSE, FALSE, sizeof (BoardsLiveBoard));
  self->games = g_string_new (NULL);
}

BoardsOnlineTournament *
boards_online_tournament_new (BoardsClient *client)
{
  BoardsOnlineTournament *self = g_object_new (BOARDS_TYPE_ONLINE_TOURNAMENT, NULL);

  self->client = g_object_ref (client);
  g_signal_connect_object (client, "message::tournament", G_CALLBACK (on_tournament), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "message::boards", G_CALLBACK (on_boards), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "message::games", G_CALLBACK (on_games), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "status-changed", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  boards_client_follow (client, "tournament", TRUE);

  return self;
}

const BoardsTournamentState *
boards_online_tournament_get_state (BoardsOnlineTournament *self)
{
  return self->state;
}

guint
boards_online_tournament_get_own_entrant (BoardsOnlineTournament *self)
{
  return self->state != NULL
             ? boards_tournament_state_find (self->state, boards_client_get_person (self->client))
             : BOARDS_NO_ENTRANT;
}

void
boards_online_tournament_follow_boards (BoardsOnlineTournament *self, gboolean follow)
{
  g_return_if_fail (follow || self->n_board_followers > 0);

  self->n_board_followers += follow ? 1 : -1;
  if (self->n_board_followers == (follow ? 1 : 0))
    boards_client_follow (self->client, "boards", follow);
}

const GArray *
boards_online_tournament_get_boards (BoardsOnlineTournament *self)
{
  return self->boards;
}

gint64
boards_online_tournament_get_boards_time (BoardsOnlineTournament *self)
{
  return self->boards_time;
}

void
boards_online_tournament_fetch_games_async (BoardsOnlineTournament *self,
                                            GCancellable *cancellable,
                                            GAsyncReadyCallback callback,
                                            gpointer user_data)
{
  GTask *task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_online_tournament_fetch_games_async);
  self->fetches = g_list_append (self->fetches, task);
  if (self->fetches->next == NULL)
    fetch_round (self);
}

char *
boards_online_tournament_fetch_games_finish (BoardsOnlineTournament *self,
                                             GAsyncResult *result,
                                             GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Takes the message, and names the tournament in it, which may have been replaced meanwhile. */
static void
send_command (BoardsOnlineTournament *self, JsonObject *message)
{
  if (self->state != NULL)
    json_object_set_string_member (message, "id", self->state->id);

  boards_client_command (self->client, message);
  json_object_unref (message);
}

void
boards_online_tournament_enter (BoardsOnlineTournament *self, const char *person)
{
  JsonObject *message = boards_json_new_message ("enter");

  boards_json_set_unless_empty (message, "person", person != NULL ? person : "");
  send_command (self, message);
}

void
boards_online_tournament_set_withdrawn (BoardsOnlineTournament *self,
                                        guint entrant,
                                        gboolean withdrawn)
{
  JsonObject *message = boards_json_new_message (withdrawn ? "withdraw" : "return");

  json_object_set_int_member (message, "entrant", entrant);
  send_command (self, message);
}

void
boards_online_tournament_create (BoardsOnlineTournament *self,
                                 const BoardsTournamentSettings *settings)
{
  JsonObject *message = boards_json_new_message ("hold");

  boards_tournament_settings_write (settings, message);
  send_command (self, message);
}

void
boards_online_tournament_enter_all (BoardsOnlineTournament *self)
{
  send_command (self, boards_json_new_message ("enter-all"));
}

void
boards_online_tournament_add_wooden (BoardsOnlineTournament *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  char clean[BOARDS_NAME_SIZE];
  JsonObject *message;

  if (!boards_name_parse (name, clean, &error))
    {
      boards_client_refuse (self->client, error->code, error->message);
      return;
    }

  message = boards_json_new_message ("enter-name");
  json_object_set_string_member (message, "name", clean);
  send_command (self, message);
}

void
boards_online_tournament_rename (BoardsOnlineTournament *self, guint entrant, const char *name)
{
  JsonObject *message = boards_json_new_message ("rename");

  json_object_set_int_member (message, "entrant", entrant);
  json_object_set_string_member (message, "name", name);
  send_command (self, message);
}

void
boards_online_tournament_start_round (BoardsOnlineTournament *self)
{
  JsonObject *message = boards_json_new_message ("start-round");

  json_object_set_int_member (message, "round",
                              self->state != NULL ? self->state->tournament->rounds->len : 0);
  send_command (self, message);
}

void
boards_online_tournament_set_result (BoardsOnlineTournament *self,
                                     guint round,
                                     guint board,
                                     BoardsResult result,
                                     gboolean forfeit)
{
  JsonObject *message = boards_json_new_message ("set-result");

  json_object_set_int_member (message, "round", round);
  json_object_set_int_member (message, "board", board);
  json_object_set_string_member (message, "result", boards_result_to_string (result));
  boards_json_set_flag (message, "forfeit", forfeit);
  send_command (self, message);
}

void
boards_online_tournament_finish (BoardsOnlineTournament *self)
{
  send_command (self, boards_json_new_message ("finish"));
}

void
boards_online_tournament_discard (BoardsOnlineTournament *self)
{
  send_command (self, boards_json_new_message ("discard"));
}
