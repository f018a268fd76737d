/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-reading-keys.h"

#include "boards-game-model.h"
#include "boards-keys.h"

static void
read_position (gpointer model)
{
  boards_board_model_speak_position (model);
}

static void
read_white (gpointer model)
{
  boards_board_model_speak_side (model, BOARDS_WHITE);
}

static void
read_black (gpointer model)
{
  boards_board_model_speak_side (model, BOARDS_BLACK);
}

static void
read_last_move (gpointer model)
{
  boards_game_model_speak_last_move (model);
}

static void
read_last_moves (gpointer model)
{
  boards_game_model_speak_last_moves (model);
}

static void
read_counter (gpointer model)
{
  boards_game_model_speak_counter (model);
}

static const BoardsKey position_keys[] = {
  { "p", read_position },
  { "w", read_white },
  { "b", read_black },
};

static const BoardsKey game_keys[] = {
  { "r", read_last_move },
  { "<Shift>r", read_last_moves },
  { "c", read_counter },
};

void
boards_reading_keys_add (GtkWidget *page, BoardsPageModel *model)
{
  if (BOARDS_IS_BOARD_MODEL (model))
    boards_keys_add (page, position_keys, G_N_ELEMENTS (position_keys), G_OBJECT (model));
  if (BOARDS_IS_GAME_MODEL (model))
    boards_keys_add (page, game_keys, G_N_ELEMENTS (game_keys), G_OBJECT (model));
}
