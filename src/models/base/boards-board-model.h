/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-saver.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_BOARD_MODEL (boards_board_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsBoardModel,
                          boards_board_model,
                          BOARDS,
                          BOARD_MODEL,
                          BoardsPageModel)

/* Whose turn it is, or who won. It owns its texts, of which `detail` may be NULL. */
typedef struct
{
  char *art;
  char *heading;
  char *detail;
} BoardsStatus;

/* A page with a board. Its cursor is a square.
 *
 * Properties: "flipped", "status-art", "status-heading", "status-detail" and "message". */
struct _BoardsBoardModelClass
{
  BoardsPageModelClass parent_class;

  const BoardsPosition *(*get_position) (BoardsBoardModel *self);
  BoardsStatus (*dup_status) (BoardsBoardModel *self);

  /* Optional: the BoardsRecord of each round. Without it, the page is saved as its position. */
  GPtrArray *(*dup_records) (BoardsBoardModel *self);

  /* Optional, for a page that keeps track of its file. */
  void (*save) (BoardsBoardModel *self, BoardsSaveKind kind);
};

/* Copies its arguments. */
BoardsStatus boards_status_make (const char *art, const char *heading, const char *detail);

/* The position in view. A move that is partly entered is no part of it. */
const BoardsPosition *boards_board_model_get_position (BoardsBoardModel *self);

/* Whether Black is at the bottom. */
gboolean boards_board_model_get_flipped (BoardsBoardModel *self);
void boards_board_model_set_flipped (BoardsBoardModel *self, gboolean flipped);

/* Turns the board at the user's wish, and says so. */
void boards_board_model_flip (BoardsBoardModel *self);

/* The one rule for which way up a board starts: the user's side is at the bottom, except in a game
 * whose sides swap each round, where turning the board as well would confuse a child. */
void boards_board_model_orient (BoardsBoardModel *self, BoardsSide own_side);

/* Shows a refusal or a hint in place of the status's detail. NULL removes it. */
void boards_board_model_set_message (BoardsBoardModel *self, const char *message);

/* Shows it, and speaks it as well. */
void boards_board_model_say (gpointer self, const char *message);

void boards_board_model_speak_position (BoardsBoardModel *self);
void boards_board_model_speak_side (BoardsBoardModel *self, BoardsSide side);

/* If the position breaks the game's rules, these tell the user why and have no result. */
char *boards_board_model_format_position (BoardsBoardModel *self);
GPtrArray *boards_board_model_dup_records (BoardsBoardModel *self);
void boards_board_model_save (BoardsBoardModel *self, BoardsSaveKind kind);

G_END_DECLS
