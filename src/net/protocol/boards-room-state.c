/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-room-state.h"

#include "boards-json.h"
#include "boards-net-error.h"

static const char *const presences[] = {
  [BOARDS_PRESENCE_EMPTY] = "empty",
  [BOARDS_PRESENCE_HERE] = "here",
  [BOARDS_PRESENCE_AWAY] = "away",
  [BOARDS_PRESENCE_LEFT] = "left",
};

static void
clear_round (gpointer data)
{
  g_string_free (((BoardsRoundState *) data)->moves, TRUE);
}

BoardsRoomState *
boards_room_state_new (BoardsRules *rules, BoardsTimeControl control)
{
  BoardsRoomState *self = g_new0 (BoardsRoomState, 1);

  self->rules = rules;
  self->control = control;
  self->rounds = g_array_new (FALSE, FALSE, sizeof (BoardsRoundState));
  g_array_set_clear_func (self->rounds, clear_round);

  return self;
}

void
boards_room_state_free (BoardsRoomState *self)
{
  g_array_unref (self->rounds);
  g_free (self);
}

void
boards_room_state_add_round (BoardsRoomState *self)
{
  BoardsRoundState round = { g_string_new (NULL) };

  g_array_append_val (self->rounds, round);
}

BoardsOpeningChoice
boards_room_state_get_drawn_choice (const BoardsRoomState *self)
{
  if (self->drawn == NULL)
    return (BoardsOpeningChoice){ BOARDS_OPENING_FREE };

  return (BoardsOpeningChoice){ BOARDS_OPENING_NUMBER, .number = self->drawn->number };
}

BoardsSide
boards_room_state_get_side (const BoardsRoomState *self, BoardsSeat seat, guint round)
{
  return (self->match + round + seat) % 2 == 0 ? BOARDS_WHITE : BOARDS_BLACK;
}

BoardsMatchState
boards_room_state_get_progress (const BoardsRoomState *self)
{
  return boards_match_state_after (
      self->rules, self->rounds->len,
      boards_room_state_get_round (self, self->rounds->len - 1)->outcome);
}

static gboolean
read_seat (BoardsSeatState *seat, JsonObject *object, GError **error)
{
  const char *presence = boards_json_get_string (object, "presence");

  while (g_strcmp0 (presences[seat->presence], presence) != 0)
    if (++seat->presence == G_N_ELEMENTS (presences))
      return boards_net_fail_member (error, "presence");

  seat->ready = boards_json_get_flag (object, "ready");
  seat->offers_draw = boards_json_get_flag (object, "draw");
  seat->is_awaited = boards_json_read_number (object, "patience", G_MAXINT, &seat->patience, NULL);
  boards_json_read_hex (object, "person", BOARDS_PERSON_ID_LENGTH, seat->person, NULL);

  return seat->presence == BOARDS_PRESENCE_EMPTY ||
         (boards_json_read_name (object, seat->name, error) &&
          boards_json_read_number (object, "clock", G_MAXINT, &seat->clock, error) &&
          boards_json_read_number (object, "grace", G_MAXINT, &seat->grace, error));
}

static gboolean
read_round (BoardsRoomState *self, JsonObject *object, GError **error)
{
  const char *moves = boards_json_get_string (object, "moves");
  BoardsRoundState *round;

  if (moves == NULL || (boards_room_state_has_begun (self) &&
                        boards_room_state_get_progress (self) != BOARDS_MATCH_BETWEEN_ROUNDS))
    return boards_net_fail_member (error, "rounds");

  boards_room_state_add_round (self);
  round = boards_room_state_get_round (self, self->rounds->len - 1);
  g_string_assign (round->moves, moves);
  round->outcome.ending = boards_ending_parse (boards_json_get_string (object, "ending"));

  if (!boards_result_parse (boards_json_get_string (object, "result"), &round->outcome.result))
    return boards_net_fail_member (error, "result");

  return (round->outcome.result == BOARDS_RESULT_NONE) ==
             (round->outcome.ending == BOARDS_ENDING_NONE) ||
         boards_net_fail_member (error, "ending");
}

/* An opening that only a newer server knows is passed over: the rounds have its moves. */
static void
read_opening (BoardsRoomState *self, JsonObject *message)
{
  guint number;

  boards_json_read_opening (message, self->rules, &self->opening, NULL);
  if (boards_json_read_number (message, "drawn", G_MAXINT, &number, NULL))
    self->drawn = boards_opening_lookup (self->rules, number);
}

static void
read_occasion (BoardsRoomState *self, JsonObject *message)
{
  JsonObject *challenged = boards_json_get_object (message, "challenged");
  JsonObject *tournament = boards_json_get_object (message, "tournament");

  if (challenged != NULL && boards_json_read_name (challenged, self->challenged_name, NULL) &&
      !boards_json_read_hex (challenged, "person", BOARDS_PERSON_ID_LENGTH, self->challenged, NULL))
    self->challenged_name[0] = '\0';

  self->in_tournament =
      boards_json_read_number (tournament, "round", G_MAXINT - 1, &self->tournament_round, NULL) &&
      boards_json_read_number (tournament, "board", G_MAXINT - 1, &self->board, NULL);
}

BoardsRoomState *
boards_room_state_read (JsonObject *message, GError **error)
{
  g_autoptr (BoardsRoomState) self = boards_room_state_new (NULL, (BoardsTimeControl){ 0, 0 });

  if (!boards_json_read_game (message, &self->rules, &self->control, error) ||
      !boards_json_read_hex (message, "room", BOARDS_ROOM_ID_LENGTH, self->id, error) ||
      !boards_json_read_number (message, "match", G_MAXINT, &self->match, error) ||
      !boards_json_read_number (message, "began", G_MAXUINT, &self->began, error))
    return NULL;

  if (json_object_has_member (message, "code") &&
      !boards_json_read_code (message, self->code, error))
    return NULL;

  self->running = boards_json_get_flag (message, "running");
  read_opening (self, message);
  read_occasion (self, message);

  for (guint i = 0; i < boards_json_count_items (message, "rounds"); i++)
    if (!read_round (self, boards_json_get_item (message, "rounds", i), error))
      return NULL;

  self->any_clock =
      !boards_room_state_has_begun (self) && !json_object_has_member (message, "clock");

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      gboolean is_taken = seat == BOARDS_FIRST_SEAT || boards_room_state_has_begun (self);

      if (!read_seat (&self->seats[seat], boards_json_get_item (message, "seats", seat), error))
        return NULL;

      if (is_taken != (self->seats[seat].presence != BOARDS_PRESENCE_EMPTY))
        {
          boards_net_fail_member (error, "seats");
          return NULL;
        }
    }

  return g_steal_pointer (&self);
}

static void
write_seat (const BoardsSeatState *seat, JsonObject *object)
{
  json_object_set_string_member (object, "presence", presences[seat->presence]);
  if (seat->presence == BOARDS_PRESENCE_EMPTY)
    return;

  json_object_set_string_member (object, "name", seat->name);
  json_object_set_int_member (object, "grace", seat->grace);
  json_object_set_int_member (object, "clock", seat->clock);
  json_object_set_boolean_member (object, "ready", seat->ready);
  json_object_set_boolean_member (object, "draw", seat->offers_draw);
  boards_json_set_unless_empty (object, "person", seat->person);
  if (seat->is_awaited)
    json_object_set_int_member (object, "patience", seat->patience);
}

static void
write_occasion (const BoardsRoomState *self, JsonObject *message)
{
  if (self->challenged[0] != '\0')
    {
      JsonObject *challenged = json_object_new ();

      json_object_set_string_member (challenged, "person", self->challenged);
      json_object_set_string_member (challenged, "name", self->challenged_name);
      json_object_set_object_member (message, "challenged", challenged);
    }

  if (self->in_tournament)
    {
      JsonObject *tournament = json_object_new ();

      json_object_set_int_member (tournament, "round", self->tournament_round);
      json_object_set_int_member (tournament, "board", self->board);
      json_object_set_object_member (message, "tournament", tournament);
    }
}

static void
write_round (const BoardsRoundState *round, JsonObject *object)
{
  json_object_set_string_member (object, "moves", round->moves->str);
  json_object_set_string_member (object, "result", boards_result_to_string (round->outcome.result));
  if (round->outcome.ending != BOARDS_ENDING_NONE)
    json_object_set_string_member (object, "ending",
                                   boards_ending_to_string (round->outcome.ending));
}

char *
boards_room_state_write (const BoardsRoomState *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("room");

  json_object_set_string_member (message, "room", self->id);
  if (self->code[0] != '\0')
    json_object_set_string_member (message, "code", self->code);
  boards_json_set_game (message, self->rules, self->any_clock ? NULL : &self->control);
  boards_json_set_opening (message, self->opening);
  if (self->drawn != NULL)
    json_object_set_int_member (message, "drawn", self->drawn->number);
  json_object_set_int_member (message, "match", self->match);
  json_object_set_int_member (message, "began", self->began);
  json_object_set_boolean_member (message, "running", self->running);
  write_occasion (self, message);

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    write_seat (&self->seats[seat], boards_json_add_item (message, "seats"));

  json_object_set_array_member (message, "rounds", json_array_new ());
  for (guint i = 0; i < self->rounds->len; i++)
    write_round (boards_room_state_get_round (self, i), boards_json_add_item (message, "rounds"));

  return boards_json_write (message);
}

static gboolean
is_over (BoardsGame *game)
{
  return boards_game_get_final_outcome (game).result != BOARDS_RESULT_NONE;
}

/* `game` has the moves of the drawn opening already. */
static gboolean
replay_round (const BoardsRoundState *round,
              const BoardsOpening *drawn,
              BoardsGame *game,
              GError **error)
{
  g_auto (GStrv) moves = g_strsplit (round->moves->str, " ", -1);

  if (drawn != NULL && !g_str_has_prefix (round->moves->str, drawn->moves))
    return boards_net_fail_member (error, "drawn");

  for (guint i = boards_game_get_n_plies (game); moves[i] != NULL; i++)
    {
      BoardsMove move;

      if (is_over (game) ||
          !boards_rules_parse_move (boards_game_get_rules (game),
                                    boards_game_get_final_position (game), moves[i], &move, NULL) ||
          !boards_game_play (game, &move, NULL))
        return boards_net_fail_member (error, "moves");
    }

  if (!is_over (game) && round->outcome.result != BOARDS_RESULT_NONE &&
      round->outcome.ending >= BOARDS_ENDING_RESIGNATION)
    boards_game_declare (game, round->outcome);

  if (boards_game_get_final_outcome (game).ending != round->outcome.ending)
    return boards_net_fail_member (error, "ending");

  return boards_game_get_final_outcome (game).result == round->outcome.result ||
         boards_net_fail_member (error, "result");
}

BoardsMatchData *
boards_room_state_replay (const BoardsRoomState *self, BoardsSeat own, GError **error)
{
  g_autoptr (GDateTime) began = g_date_time_new_from_unix_local (self->began);
  g_autoptr (BoardsMatchData) match_data = NULL;
  BoardsSetup setup;

  boards_setup_init (&setup, self->rules);
  setup.level = NULL;
  setup.online = TRUE;
  setup.side = boards_room_state_get_side (self, own, 0);
  setup.time_control = self->control;
  setup.opening = boards_room_state_get_drawn_choice (self);
  g_strlcpy (setup.names[BOARDS_FIRST_SEAT], self->seats[own].name, BOARDS_NAME_SIZE);
  g_strlcpy (setup.names[BOARDS_SECOND_SEAT], self->seats[boards_seat_other (own)].name,
             BOARDS_NAME_SIZE);

  match_data = boards_match_data_new (&setup);
  g_free (match_data->id);
  match_data->id = g_strdup_printf ("online-%s-%u", self->id, self->match);

  for (guint i = 0; i < self->rounds->len; i++)
    {
      if (i > 0)
        boards_match_data_begin_round (match_data);

      boards_setup_date_round (boards_game_get_record (boards_match_data_get_game (match_data)),
                               began);
      if (!replay_round (boards_room_state_get_round (self, i), self->drawn,
                         boards_match_data_get_game (match_data), error))
        return NULL;
    }

  for (BoardsSeat seat = 0; match_data->clock != NULL && seat < BOARDS_N_SEATS; seat++)
    boards_clock_set_left (match_data->clock,
                           boards_room_state_get_side (self, seat, self->rounds->len - 1),
                           self->seats[seat].clock);

  return g_steal_pointer (&match_data);
}
