/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-arrangement.h"

#define PANEL_WIDTH 300
#define MAX_PANEL_WIDTH 460
#define MAX_COLUMN_WIDTH 560
#define PANEL_HEIGHT 172
#define PANEL_MARGINS 6 /* Of .side-panel in the style sheet */

/* The board gives up at most this much of its size for a second column. */
#define MAX_SHRINK_PERCENT 25

static int
get_width_beside (const BoardsRoom *room, int other_width)
{
  return room->width - other_width - 3 * BOARDS_WIDE_GAP;
}

static void
widen_panel (BoardsArrangement *self, const BoardsRoom *room)
{
  int column = MAX (BOARDS_MIN_COLUMN_WIDTH, room->min_panel_width);
  int two_columns = 2 * column + BOARDS_COLUMN_GAP + PANEL_MARGINS;
  int smaller_board = MIN (self->board_size, get_width_beside (room, two_columns));
  int widest = MAX (self->panel_width, MAX_COLUMN_WIDTH);

  if (100 * smaller_board >= (100 - MAX_SHRINK_PERCENT) * self->board_size)
    {
      self->board_size = smaller_board;
      widest = MAX (two_columns, 2 * MAX_COLUMN_WIDTH);
    }
  self->panel_width = MIN (get_width_beside (room, self->board_size), widest);
}

BoardsArrangement
boards_arrange (const BoardsRoom *room)
{
  int height = room->height - room->strip_height;
  int panel_width =
      MAX (CLAMP (room->height / 3, PANEL_WIDTH, MAX_PANEL_WIDTH), room->min_panel_width);
  int size_above = MIN (room->width, height - PANEL_HEIGHT) - BOARDS_NARROW_GAP;
  BoardsArrangement self = {
    .beside = TRUE,
    .board_size = MIN (get_width_beside (room, panel_width), height - 2 * BOARDS_WIDE_GAP),
    .panel_width = panel_width,
  };

  if (self.board_size < size_above)
    return (BoardsArrangement){
      .board_size = size_above,
      .panel_width = MAX (size_above, MIN (room->width - BOARDS_NARROW_GAP, MAX_PANEL_WIDTH)),
    };

  if (room->kind == BOARDS_PANEL_WIDE)
    widen_panel (&self, room);
  else if (room->kind == BOARDS_PANEL_PROJECTED)
    self.panel_width = get_width_beside (room, self.board_size);
  return self;
}

guint
boards_room_get_text_size (const BoardsRoom *room)
{
  static const struct
  {
    int width;
    int height;
  } needs[BOARDS_N_TEXT_SIZES] = { { 0, 0 }, { 300, 620 }, { 640, 950 }, { 1200, 1800 } };
  BoardsArrangement plan =
      boards_arrange (&(BoardsRoom){ room->width, room->height, .kind = room->kind });
  guint size = plan.beside && room->kind == BOARDS_PANEL_PROJECTED ? BOARDS_N_TEXT_SIZES - 1 : 0;

  while (size > 0 && (plan.panel_width < needs[size].width || plan.board_size < needs[size].height))
    size--;
  return size;
}
