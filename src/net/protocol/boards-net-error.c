/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-net-error.h"

#include <glib/gi18n-lib.h>

#include "boards-json.h"

static const struct
{
  const char *code;
  const char *sentence;
} errors[] = {
  [BOARDS_NET_ERROR_VERSION] = { "version", N_ ("The server has another version of Boards. Update "
                                                "whichever is older.") },
  [BOARDS_NET_ERROR_FULL] = { "full", N_ ("The server is full. Try again in a few minutes.") },
  [BOARDS_NET_ERROR_CROWDED] = { "crowded", N_ ("Too many players from your network are on this "
                                                "server. Try again later.") },
  [BOARDS_NET_ERROR_BAD_NAME] = { "bad-name", N_ ("A nickname needs 1 to 20 letters, digits or "
                                                  "other signs that can be seen.") },
  [BOARDS_NET_ERROR_TOO_BIG] = { "too-big",
                                 N_ ("The server refused a message that was too long.") },
  [BOARDS_NET_ERROR_TOO_FAST] = { "too-fast", N_ ("The server received too many messages at once. "
                                                  "Wait a moment.") },
  [BOARDS_NET_ERROR_TOO_SLOW] = { "too-slow",
                                  N_ ("The connection was too slow to keep up with the server.") },
  [BOARDS_NET_ERROR_SILENT] = { "silent", N_ ("The connection has been silent for too long.") },
  [BOARDS_NET_ERROR_REPLACED] = { "replaced", N_ ("This game has been opened somewhere else, and "
                                                  "goes on there.") },
  [BOARDS_NET_ERROR_REMOVED] = { "removed", N_ ("The organizer has removed you from this room.") },
  [BOARDS_NET_ERROR_CLOSED] = { "closed", N_ ("This room is closed to newcomers. Ask its organizer "
                                              "to open it.") },
  [BOARDS_NET_ERROR_STORAGE] = { "storage", N_ ("The server cannot save games. Ask its owner to "
                                                "check its disk.") },
  [BOARDS_NET_ERROR_BAD_MESSAGE] = { "bad-message", N_ ("The server did not understand. Check that "
                                                        "it has the same version of Boards.") },
  [BOARDS_NET_ERROR_UNKNOWN_GAME] = { "unknown-game", N_ ("The server does not have this game. Ask "
                                                          "its owner to update it.") },
  [BOARDS_NET_ERROR_BAD_CODE] = { "bad-code", N_ ("A code has six letters and digits. Check it and "
                                                  "try again.") },
  [BOARDS_NET_ERROR_WRONG_CODE] = { "wrong-code",
                                    N_ ("No game has that code. Check it and try again.") },
  [BOARDS_NET_ERROR_TOO_MANY_GUESSES] = { "too-many-guesses",
                                          N_ ("There were too many wrong codes. Wait a minute, "
                                              "then try again.") },
  [BOARDS_NET_ERROR_NO_ROOM] = { "no-room", N_ ("That game is no longer there. Choose another.") },
  [BOARDS_NET_ERROR_NO_SEAT] = { "no-seat",
                                 N_ ("The server no longer has your game. Start a new one.") },
  [BOARDS_NET_ERROR_TAKEN] = { "taken", N_ ("That game already has two players.") },
  [BOARDS_NET_ERROR_NOT_BEGUN] = { "not-begun", N_ ("That game has not begun yet. Try again when "
                                                    "it has two players.") },
  [BOARDS_NET_ERROR_TOO_MANY_WATCHERS] = { "too-many-watchers", N_ ("Too many people are watching "
                                                                    "that game. Choose another.") },
  [BOARDS_NET_ERROR_TOO_MANY_GAMES] = { "too-many-games",
                                        N_ ("The server has no room for another game. Try again in "
                                            "a few minutes.") },
  [BOARDS_NET_ERROR_ILLEGAL_MOVE] = { "illegal-move", N_ ("The server did not allow that move.") },
  [BOARDS_NET_ERROR_NOT_NOW] = { "not-now", N_ ("That cannot be done at this point of the game.") },
  [BOARDS_NET_ERROR_NOT_ORGANIZER] = { "not-organizer", N_ ("Only the organizer can do that.") },
  [BOARDS_NET_ERROR_NO_ORGANIZER] = { "no-organizer", N_ ("This server has no organizer. Ask its "
                                                          "owner to give it a secret.") },
  [BOARDS_NET_ERROR_WRONG_SECRET] = { "wrong-secret", N_ ("That is not the organizer’s secret. "
                                                          "Check it and try again.") },
  [BOARDS_NET_ERROR_NO_PERSON] = { "no-person", N_ ("That player is no longer here.") },
  [BOARDS_NET_ERROR_TOO_MANY_CHALLENGES] = { "too-many-challenges",
                                             N_ ("There were too many challenges. Wait a moment, "
                                                 "then try again.") },
  [BOARDS_NET_ERROR_NO_TOURNAMENT] = { "no-tournament",
                                       N_ ("This server has no tournament to enter.") },
  [BOARDS_NET_ERROR_TOURNAMENT_FULL] = { "tournament-full",
                                         N_ ("The tournament has no place for another player.") },
  [BOARDS_NET_ERROR_TOURNAMENT_CHANGED] = { "tournament-changed", N_ ("That cannot be done at this "
                                                                      "point of the tournament.") },
  [BOARDS_NET_ERROR_UNAVAILABLE] = { "unavailable", N_ ("That player cannot play now.") },
  [BOARDS_NET_ERROR_DECLINED] = { "declined", N_ ("Your challenge was declined.") },
  [BOARDS_NET_ERROR_CALLED_OFF] = { "called-off", N_ ("The organizer has ended this game.") },
  [BOARDS_NET_ERROR_CALLED_AWAY] = { "called-away", N_ ("This game was stopped, since a tournament "
                                                        "game has begun. Nobody has lost it.") },
};

G_DEFINE_QUARK (boards_net_error, boards_net_error)

gboolean
boards_net_fail (GError **error, BoardsNetError code)
{
  g_return_val_if_fail (code < G_N_ELEMENTS (errors), FALSE);

  g_set_error_literal (error, BOARDS_NET_ERROR, code, _ (errors[code].sentence));
  return FALSE;
}

gboolean
boards_net_fail_member (GError **error, const char *member)
{
  /* Only the author of another client reads this. */
  g_set_error (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE,
               "The member “%s” is missing or has a wrong value.", member);
  return FALSE;
}

gboolean
boards_net_error_is_fatal (const GError *error)
{
  return error->domain == BOARDS_NET_ERROR && error->code <= BOARDS_NET_ERROR_STORAGE;
}

gboolean
boards_net_error_ends_room (const GError *error)
{
  return error->domain == BOARDS_NET_ERROR &&
         (error->code == BOARDS_NET_ERROR_NO_SEAT || (error->code >= BOARDS_NET_ERROR_UNAVAILABLE &&
                                                      error->code <= BOARDS_NET_ERROR_CALLED_AWAY));
}

char *
boards_net_error_write (const GError *error, const char *command)
{
  g_autoptr (JsonObject) message = NULL;

  g_return_val_if_fail (error->domain == BOARDS_NET_ERROR, NULL);
  g_return_val_if_fail ((guint) error->code < G_N_ELEMENTS (errors), NULL);

  message = boards_json_new_message ("error");
  json_object_set_string_member (message, "code", errors[error->code].code);
  json_object_set_string_member (message, "message", error->message);
  if (command != NULL)
    json_object_set_string_member (message, "command", command);

  /* A client that knows no causes still learns that its room is gone. */
  if (boards_net_error_ends_room (error) && error->code != BOARDS_NET_ERROR_NO_SEAT)
    {
      json_object_set_string_member (message, "code", errors[BOARDS_NET_ERROR_NO_SEAT].code);
      json_object_set_string_member (message, "cause", errors[error->code].code);
    }

  return boards_json_write (message);
}

static BoardsNetError
read_code (JsonObject *message, const char *name, BoardsNetError fallback)
{
  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    if (g_strcmp0 (errors[i].code, boards_json_get_string (message, name)) == 0)
      return i;

  return fallback;
}

GError *
boards_net_error_read (JsonObject *message)
{
  BoardsNetError code = read_code (message, "code", BOARDS_NET_ERROR_BAD_MESSAGE);
  GError *error = NULL;

  boards_net_fail (&error, read_code (message, "cause", code));
  return error;
}
