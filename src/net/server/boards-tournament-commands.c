/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-commands.h"

#include "boards-json.h"
#include "boards-standings.h"
#include "boards-tournament-json.h"

/* Fails if there is none, or the message names one that has been replaced. */
static const BoardsTournamentState *
find_tournament (BoardsClub *club, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = boards_director_get_state (club->director);
  const char *id = boards_json_get_string (message, "id");

  if (state != NULL && (id == NULL || g_str_equal (id, state->id)))
    return state;

  boards_net_fail (error, state == NULL ? BOARDS_NET_ERROR_NO_TOURNAMENT
                                        : BOARDS_NET_ERROR_TOURNAMENT_CHANGED);
  return NULL;
}

/* One with no organizer takes only the entrants that it begins with. */
static gboolean
check_place (const BoardsTournamentState *state, guint entrant, GError **error)
{
  const BoardsTournament *tournament = state->tournament;
  gboolean has_place;

  if (state->n_expected == 0 || tournament->finished)
    return TRUE;

  if (entrant < tournament->entrants->len &&
      !boards_tournament_get_entrant (tournament, entrant)->withdrawn)
    has_place = TRUE;
  else if (tournament->rounds->len == 0)
    has_place = boards_tournament_count_active (tournament) < state->n_expected;
  else
    has_place = entrant < tournament->entrants->len &&
                boards_tournament_has_taken_part (tournament, entrant);

  return has_place || boards_net_fail (error, BOARDS_NET_ERROR_TOURNAMENT_FULL);
}

static gboolean
enter (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = find_tournament (club, message, error);
  char id[BOARDS_PERSON_ID_LENGTH + 1];
  const BoardsPeer *person;

  g_strlcpy (id, peer->person, sizeof id);
  if (state == NULL ||
      !boards_json_read_optional_hex (message, "person", BOARDS_PERSON_ID_LENGTH, id, error))
    return FALSE;

  person = boards_directory_find_peer (club->directory, id);
  if (person != peer && !peer->is_organizer)
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_ORGANIZER);
  if (person == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_PERSON);
  if (person != peer && !person->has_key)
    return boards_net_fail (error, BOARDS_NET_ERROR_TOURNAMENT_CHANGED);

  return check_place (state, boards_tournament_state_find (state, id), error) &&
         boards_director_enter (club->director, id, person->name, error);
}

static gboolean
enter_all (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = find_tournament (club, message, error);

  if (state == NULL)
    return FALSE;

  for (const GList *l = boards_directory_get_peers (club->directory)->head; l != NULL; l = l->next)
    {
      const BoardsPeer *person = l->data;

      if (person->has_key && !person->is_organizer &&
          boards_tournament_state_find (state, person->person) == BOARDS_NO_ENTRANT &&
          (!check_place (state, BOARDS_NO_ENTRANT, error) ||
           !boards_director_enter (club->director, person->person, person->name, error)))
        return FALSE;
    }

  return TRUE;
}

/* Its error is not "bad-name", which would close the connection. */
static gboolean
read_name (JsonObject *message, char *name, GError **error)
{
  return boards_json_read_name (message, name, NULL) || boards_net_fail_member (error, "name");
}

static gboolean
enter_name (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = find_tournament (club, message, error);
  char name[BOARDS_NAME_SIZE];

  return state != NULL && read_name (message, name, error) &&
         check_place (state, BOARDS_NO_ENTRANT, error) &&
         boards_director_enter (club->director, "", name, error);
}

static gboolean
rename_entrant (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  char name[BOARDS_NAME_SIZE];
  guint entrant;

  return find_tournament (club, message, error) != NULL &&
         boards_json_read_number (message, "entrant", G_MAXINT, &entrant, error) &&
         read_name (message, name, error) &&
         boards_director_rename (club->director, entrant, name, error);
}

static gboolean
set_withdrawn (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = find_tournament (club, message, error);
  gboolean withdrawn = g_str_equal (boards_json_get_string (message, "type"), "withdraw");
  guint entrant;

  if (state == NULL || !boards_json_read_number (message, "entrant", G_MAXINT, &entrant, error))
    return FALSE;
  if (!peer->is_organizer && entrant != boards_tournament_state_find (state, peer->person))
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_ORGANIZER);

  return (withdrawn || check_place (state, entrant, error)) &&
         boards_director_set_withdrawn (club->director, entrant, withdrawn, error);
}

static gboolean
hold (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = boards_director_get_state (club->director);
  BoardsTournamentSettings settings;

  if (!boards_tournament_settings_read (&settings, message, error))
    return FALSE;
  if (state != NULL && state->tournament->rounds->len > 0 && !state->tournament->finished)
    return boards_net_fail (error, BOARDS_NET_ERROR_TOURNAMENT_CHANGED);

  boards_director_hold (club->director, &settings, 0);
  return TRUE;
}

/* A late copy, for a round that has started, does nothing. */
static gboolean
start_round (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  const BoardsTournamentState *state = find_tournament (club, message, error);
  guint round;

  if (state == NULL ||
      !boards_json_read_number (message, "round", state->tournament->rounds->len, &round, error))
    return FALSE;

  return round < state->tournament->rounds->len ||
         boards_director_start_round (club->director, error);
}

static gboolean
set_result (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  BoardsResult result;
  guint round, board;

  if (find_tournament (club, message, error) == NULL ||
      !boards_json_read_number (message, "round", G_MAXINT, &round, error) ||
      !boards_json_read_number (message, "board", G_MAXINT, &board, error))
    return FALSE;
  if (!boards_result_parse (boards_json_get_string (message, "result"), &result))
    return boards_net_fail_member (error, "result");

  return boards_director_set_result (club->director, round, board, result,
                                     boards_json_get_flag (message, "forfeit"), error);
}

static gboolean
finish (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  return find_tournament (club, message, error) != NULL &&
         boards_director_finish (club->director, error);
}

static gboolean
discard (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  if (find_tournament (club, message, error) == NULL)
    return FALSE;

  boards_director_discard (club->director);
  return TRUE;
}

static guint
count_rounds (BoardsDirector *director)
{
  const BoardsTournamentState *state = boards_director_get_state (director);

  return state != NULL ? state->tournament->rounds->len : 0;
}

static const char *
write_round (BoardsDirector *director, guint round)
{
  return round < count_rounds (director)
             ? boards_game_archive_write_round (boards_director_get_archive (director),
                                                boards_director_get_state (director), round)
             : "";
}

static gboolean
send_games (BoardsClub *club, BoardsPeer *peer, JsonObject *message, GError **error)
{
  g_autoptr (JsonObject) answer = boards_json_new_message ("games");
  guint round;

  if (!boards_json_read_number (message, "round", G_MAXINT, &round, error))
    return FALSE;

  json_object_set_int_member (answer, "round", round);
  json_object_set_int_member (answer, "rounds", count_rounds (club->director));
  json_object_set_string_member (answer, "text", write_round (club->director, round));
  boards_peer_send_object (peer, answer);
  return TRUE;
}

const BoardsClubCommand boards_tournament_commands[] = {
  { "enter", enter },
  { "withdraw", set_withdrawn },
  { "return", set_withdrawn },
  { "games", send_games },
  { "hold", hold, .needs_organizer = TRUE },
  { "enter-all", enter_all, .needs_organizer = TRUE },
  { "enter-name", enter_name, .needs_organizer = TRUE },
  { "rename", rename_entrant, .needs_organizer = TRUE },
  { "start-round", start_round, .needs_organizer = TRUE },
  { "set-result", set_result, .needs_organizer = TRUE },
  { "finish", finish, .needs_organizer = TRUE },
  { "discard", discard, .needs_organizer = TRUE },
  { NULL },
};

char *
boards_tournament_write_standings (BoardsDirector *director)
{
  const BoardsTournamentState *state = boards_director_get_state (director);
  g_autoptr (GArray) standings = state != NULL ? boards_standings_new (state->tournament) : NULL;
  g_autoptr (JsonArray) rows = json_array_new ();
  g_autoptr (JsonNode) node = json_node_init_array (json_node_alloc (), rows);
  g_autofree char *text = NULL;

  for (guint i = 0; standings != NULL && i < standings->len; i++)
    {
      const BoardsStanding *standing = &g_array_index (standings, BoardsStanding, i);
      JsonObject *row = json_object_new ();

      json_object_set_int_member (row, "rank", standing->rank);
      json_object_set_string_member (
          row, "name", boards_tournament_get_entrant (state->tournament, standing->entrant)->name);
      json_object_set_int_member (row, "points", standing->points);
      json_object_set_int_member (row, "games", standing->games);
      json_array_add_object_element (rows, row);
    }

  text = json_to_string (node, FALSE);
  return g_strconcat (text, "\n", NULL);
}

char *
boards_tournament_write_games (BoardsDirector *director)
{
  GString *out = g_string_new (NULL);

  for (guint round = 0; round < count_rounds (director); round++)
    g_string_append (out, write_round (director, round));

  return g_string_free (out, FALSE);
}
