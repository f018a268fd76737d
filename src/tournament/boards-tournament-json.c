/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-json.h"

#include <glib/gi18n-lib.h>

#include "boards-registry.h"

#define MAX_CLOCK_SECONDS 86400
#define MAX_INCREMENT 600

/* A game is an array of these, of which the last may be missing. */
enum
{
  GAME_RESULT = BOARDS_N_SIDES,
  GAME_FORFEIT,
};

/* For each two entrants, whether they have met */
typedef guint8 Meetings[BOARDS_MAX_ENTRANTS][BOARDS_MAX_ENTRANTS];

void
boards_tournament_settings_write (const BoardsTournamentSettings *self, JsonObject *object)
{
  g_autofree char *opening = boards_opening_choice_format (self->opening);
  JsonObject *clock = json_object_new ();

  json_object_set_string_member (object, "game", boards_rules_get_info (self->rules)->id);
  json_object_set_string_member (object, "system", boards_system_to_string (self->system));
  json_object_set_int_member (object, "swiss-rounds", self->n_rounds);
  json_object_set_int_member (clock, "seconds", self->control.seconds);
  json_object_set_int_member (clock, "increment", self->control.increment);
  json_object_set_object_member (object, "clock", clock);
  json_object_set_string_member (object, "opening", opening);
}

static JsonObject *
write_entrant (const BoardsEntrant *entrant)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "name", entrant->name);
  if (entrant->wooden)
    json_object_set_boolean_member (object, "wooden", TRUE);
  if (entrant->withdrawn)
    json_object_set_boolean_member (object, "withdrawn", TRUE);

  return object;
}

static JsonObject *
write_round (const BoardsTournamentRound *round)
{
  JsonObject *object = json_object_new ();
  JsonArray *games = json_array_new (), *byes = json_array_new ();

  for (guint board = 0; board < round->pairings->len; board++)
    {
      const BoardsPairing *pairing = boards_tournament_round_get_pairing (round, board);
      JsonArray *game = json_array_new ();

      json_array_add_int_element (game, pairing->entrants[BOARDS_WHITE]);
      json_array_add_int_element (game, pairing->entrants[BOARDS_BLACK]);
      json_array_add_string_element (game, boards_result_to_string (pairing->result));
      if (pairing->forfeit)
        json_array_add_boolean_element (game, TRUE);
      json_array_add_array_element (games, game);
    }
  for (guint i = 0; i < round->byes->len; i++)
    json_array_add_int_element (byes, g_array_index (round->byes, guint, i));

  json_object_set_array_member (object, "games", games);
  json_object_set_array_member (object, "byes", byes);
  if (round->opening > 0)
    json_object_set_int_member (object, "opening", round->opening);

  return object;
}

JsonObject *
boards_tournament_write (const BoardsTournament *self)
{
  JsonObject *object = json_object_new ();
  JsonArray *entrants = json_array_new (), *rounds = json_array_new ();

  for (guint i = 0; i < self->entrants->len; i++)
    json_array_add_object_element (entrants,
                                   write_entrant (boards_tournament_get_entrant (self, i)));
  for (guint i = 0; i < self->rounds->len; i++)
    json_array_add_object_element (rounds, write_round (boards_tournament_get_round (self, i)));

  boards_tournament_settings_write (&self->settings, object);
  json_object_set_array_member (object, "entrants", entrants);
  json_object_set_array_member (object, "rounds", rounds);
  json_object_set_boolean_member (object, "finished", self->finished);

  return object;
}

static gboolean
fail (GError **error, const char *member)
{
  g_set_error (error, BOARDS_TOURNAMENT_ERROR, BOARDS_TOURNAMENT_ERROR_BAD_DATA,
               /* Translators: %s is an untranslated word of the data, such as "rounds". */
               _ ("The tournament cannot be read, because of a fault in “%s”."), member);
  return FALSE;
}

/* These take NULL, and give it for what is missing or of another type. */

static JsonNode *
get_member (JsonObject *object, const char *name)
{
  return object != NULL ? json_object_get_member (object, name) : NULL;
}

static JsonNode *
get_element (JsonArray *array, guint index)
{
  return array != NULL && index < json_array_get_length (array)
             ? json_array_get_element (array, index)
             : NULL;
}

static gboolean
has_type (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static JsonObject *
as_object (JsonNode *node)
{
  return has_type (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

static JsonArray *
as_array (JsonNode *node)
{
  return has_type (node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;
}

static const char *
as_string (JsonNode *node)
{
  return has_type (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

/* A missing number is 0. */
static gboolean
read_number (JsonNode *node, guint max, guint *number)
{
  gint64 value = node == NULL ? 0 : has_type (node, G_TYPE_INT64) ? json_node_get_int (node) : -1;

  *number = value;
  return value >= 0 && value <= max;
}

/* A missing flag is FALSE. */
static gboolean
read_flag (JsonNode *node, gboolean *flag)
{
  *flag = has_type (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
  return node == NULL || has_type (node, G_TYPE_BOOLEAN);
}

static gboolean
read_clock (BoardsTournamentSettings *self, JsonNode *node)
{
  gboolean has_clocks = boards_rules_get_info (self->rules)->competitive;
  JsonObject *clock = as_object (node);

  return (node == NULL || clock != NULL) &&
         read_number (get_member (clock, "seconds"), has_clocks ? MAX_CLOCK_SECONDS : 0,
                      &self->control.seconds) &&
         read_number (get_member (clock, "increment"),
                      self->control.seconds > 0 ? MAX_INCREMENT : 0, &self->control.increment);
}

gboolean
boards_tournament_settings_read (BoardsTournamentSettings *self, JsonObject *object, GError **error)
{
  const char *game = as_string (get_member (object, "game"));
  JsonNode *opening = get_member (object, "opening");

  *self =
      (BoardsTournamentSettings){ game != NULL ? boards_registry_find_game (game, NULL) : NULL };

  if (self->rules == NULL)
    return fail (error, "game");
  if (!boards_system_parse (as_string (get_member (object, "system")), &self->system))
    return fail (error, "system");
  if (!read_number (get_member (object, "swiss-rounds"), BOARDS_MAX_SWISS_ROUNDS, &self->n_rounds))
    return fail (error, "swiss-rounds");
  if (!read_clock (self, get_member (object, "clock")))
    return fail (error, "clock");
  if (opening != NULL &&
      !boards_opening_choice_parse (&self->opening, self->rules, as_string (opening)))
    return fail (error, "opening");

  return TRUE;
}

static gboolean
read_entrants (BoardsTournament *self, JsonArray *array)
{
  if (array == NULL || json_array_get_length (array) > BOARDS_MAX_ENTRANTS)
    return FALSE;

  for (guint i = 0; i < json_array_get_length (array); i++)
    {
      JsonObject *object = as_object (get_element (array, i));
      const char *name = as_string (get_member (object, "name"));
      BoardsEntrant entrant = { 0 };

      if (name == NULL || !boards_name_clean (name, entrant.name) ||
          boards_tournament_find_entrant (self, entrant.name) != BOARDS_NO_ENTRANT ||
          !read_flag (get_member (object, "wooden"), &entrant.wooden) ||
          !read_flag (get_member (object, "withdrawn"), &entrant.withdrawn))
        return FALSE;

      g_array_append_val (self->entrants, entrant);
    }

  return TRUE;
}

/* Fails on an entrant who is already `placed` in this round. */
static gboolean
read_place (const BoardsTournament *self, JsonNode *node, guint8 *placed, guint *entrant)
{
  return node != NULL && read_number (node, BOARDS_MAX_ENTRANTS, entrant) &&
         *entrant < self->entrants->len && placed[*entrant]++ == 0;
}

static gboolean
read_game (const BoardsTournament *self, JsonArray *game, guint8 *placed, BoardsPairing *pairing)
{
  const char *result = as_string (get_element (game, GAME_RESULT));

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    if (!read_place (self, get_element (game, side), placed, &pairing->entrants[side]))
      return FALSE;

  return result != NULL && boards_result_parse (result, &pairing->result) &&
         read_flag (get_element (game, GAME_FORFEIT), &pairing->forfeit) &&
         !(pairing->forfeit &&
           (pairing->result == BOARDS_RESULT_NONE || pairing->result == BOARDS_RESULT_DRAW));
}

static gboolean
read_round (BoardsTournament *self, JsonObject *object, Meetings met, GError **error)
{
  JsonArray *games = as_array (get_member (object, "games"));
  JsonArray *byes = as_array (get_member (object, "byes"));
  guint8 placed[BOARDS_MAX_ENTRANTS] = { 0 };
  BoardsTournamentRound *round;

  g_array_set_size (self->rounds, self->rounds->len + 1);
  round = boards_tournament_get_round (self, self->rounds->len - 1);
  boards_tournament_round_init (round);

  if (get_element (games, 0) == NULL)
    return fail (error, "games");
  for (guint i = 0; i < json_array_get_length (games); i++)
    {
      BoardsPairing pairing;
      const guint *pair = pairing.entrants;

      if (!read_game (self, as_array (get_element (games, i)), placed, &pairing) ||
          met[MIN (pair[0], pair[1])][MAX (pair[0], pair[1])]++ > 0)
        return fail (error, "games");
      g_array_append_val (round->pairings, pairing);
    }

  if (byes == NULL || (self->settings.system == BOARDS_SYSTEM_SWISS && get_element (byes, 1)))
    return fail (error, "byes");
  for (guint i = 0; i < json_array_get_length (byes); i++)
    {
      guint entrant;

      if (!read_place (self, get_element (byes, i), placed, &entrant))
        return fail (error, "byes");
      g_array_append_val (round->byes, entrant);
    }

  return read_number (get_member (object, "opening"), boards_opening_count (self->settings.rules),
                      &round->opening) ||
         fail (error, "opening");
}

static gboolean
read_progress (BoardsTournament *self, JsonObject *object, GError **error)
{
  JsonArray *rounds = as_array (get_member (object, "rounds"));
  Meetings met = { 0 };

  if (!read_entrants (self, as_array (get_member (object, "entrants"))))
    return fail (error, "entrants");
  if (rounds == NULL || (self->settings.system == BOARDS_SYSTEM_SWISS &&
                         json_array_get_length (rounds) > BOARDS_MAX_SWISS_ROUNDS))
    return fail (error, "rounds");

  for (guint i = 0; i < json_array_get_length (rounds); i++)
    if (!read_round (self, as_object (get_element (rounds, i)), met, error))
      return FALSE;

  if (!read_flag (get_member (object, "finished"), &self->finished) ||
      (self->finished && boards_tournament_count_missing_results (self) > 0))
    return fail (error, "finished");

  return TRUE;
}

BoardsTournament *
boards_tournament_read (JsonObject *object, GError **error)
{
  g_autoptr (BoardsTournament) self = NULL;
  BoardsTournamentSettings settings;

  if (!boards_tournament_settings_read (&settings, object, error))
    return NULL;

  self = boards_tournament_new (&settings);
  return read_progress (self, object, error) ? g_steal_pointer (&self) : NULL;
}
