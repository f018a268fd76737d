/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The sums of a BoardsAdaptiveLayout: how large the board is, and where its panel goes. */

#define BOARDS_NARROW_GAP 12
#define BOARDS_WIDE_GAP 18

/* A panel has two columns if each can be this wide. */
#define BOARDS_MIN_COLUMN_WIDTH 300
#define BOARDS_COLUMN_GAP 12

typedef enum
{
  BOARDS_PANEL_PLAIN,     /* One column, as narrow as looks right */
  BOARDS_PANEL_WIDE,      /* It takes the width that the board leaves, in two columns if they fit */
  BOARDS_PANEL_PROJECTED, /* One column of large text, with all the width that is left */
} BoardsPanelKind;

typedef struct
{
  int width;
  int height;
  int strip_height;
  int min_panel_width; /* Of one column */
  BoardsPanelKind kind;
} BoardsRoom;

typedef struct
{
  gboolean beside; /* Otherwise the panel is under the board */
  int board_size;  /* Above its panel, the board may have to be smaller */
  int panel_width;
} BoardsArrangement;

BoardsArrangement boards_arrange (const BoardsRoom *room);

/* From 0 to BOARDS_N_TEXT_SIZES - 1. Only a projected panel has more than 0. It does not depend on
 * the sizes of the strip and the panel, since those depend on it. */
#define BOARDS_N_TEXT_SIZES 4
guint boards_room_get_text_size (const BoardsRoom *room);

G_END_DECLS
