/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-live-board.h"

#include "boards-json.h"

static gboolean
play (BoardsLiveBoard *self, const char *move)
{
  self->before = self->position;
  self->has_move = boards_rules_parse_move (self->rules, &self->before, move, &self->move, NULL);
  if (self->has_move)
    boards_rules_apply (self->rules, &self->position, &self->move);

  return self->has_move;
}

gboolean
boards_live_board_init (BoardsLiveBoard *self, const BoardsRoomState *room)
{
  guint round = room->rounds->len - 1;
  g_auto (GStrv) moves =
      g_strsplit (boards_room_state_get_round (room, round)->moves->str, " ", -1);

  *self = (BoardsLiveBoard){
    .round = room->tournament_round,
    .board = room->board,
    .rules = room->rules,
    .match_round = round,
    .running = room->running,
  };

  if (boards_room_state_get_progress (room) != BOARDS_MATCH_OVER)
    g_strlcpy (self->room, room->id, sizeof self->room);
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    self->clocks[boards_room_state_get_side (room, seat, round)] = room->seats[seat].clock;

  boards_rules_get_start (self->rules, &self->position);
  for (guint i = 0; moves[i] != NULL; i++)
    if (!play (self, moves[i]))
      return FALSE;

  return TRUE;
}

gboolean
boards_live_board_read (BoardsLiveBoard *self, JsonObject *object)
{
  const char *position = boards_json_get_string (object, "position");
  const char *move = boards_json_get_string (object, "move");
  BoardsTimeControl control;

  *self = (BoardsLiveBoard){ .running = boards_json_get_flag (object, "running") };

  return position != NULL && boards_json_read_game (object, &self->rules, &control, NULL) &&
         boards_json_read_number (object, "round", G_MAXINT - 1, &self->round, NULL) &&
         boards_json_read_number (object, "board", G_MAXINT - 1, &self->board, NULL) &&
         boards_json_read_number (object, "match-round", G_MAXINT - 1, &self->match_round, NULL) &&
         boards_json_read_number (object, "white", G_MAXINT, &self->clocks[BOARDS_WHITE], NULL) &&
         boards_json_read_number (object, "black", G_MAXINT, &self->clocks[BOARDS_BLACK], NULL) &&
         boards_json_read_optional_hex (object, "room", BOARDS_ROOM_ID_LENGTH, self->room, NULL) &&
         boards_rules_parse_position (self->rules, position, &self->position, NULL) &&
         (move == NULL || play (self, move));
}

void
boards_live_board_write (const BoardsLiveBoard *self, JsonObject *object)
{
  g_autofree char *position =
      boards_rules_format_position (self->rules, self->has_move ? &self->before : &self->position);

  json_object_set_int_member (object, "round", self->round);
  json_object_set_int_member (object, "board", self->board);
  boards_json_set_unless_empty (object, "room", self->room);
  boards_json_set_game (object, self->rules, NULL);
  json_object_set_int_member (object, "match-round", self->match_round);
  json_object_set_string_member (object, "position", position);
  json_object_set_int_member (object, "white", self->clocks[BOARDS_WHITE]);
  json_object_set_int_member (object, "black", self->clocks[BOARDS_BLACK]);
  boards_json_set_flag (object, "running", self->running);

  if (self->has_move)
    {
      g_autofree char *move =
          boards_rules_format_move (self->rules, &self->before, &self->move, BOARDS_NOTATION_FULL);

      json_object_set_string_member (object, "move", move);
    }
}
