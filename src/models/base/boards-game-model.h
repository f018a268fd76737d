/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"
#include "boards-game.h"
#include "boards-marks.h"
#include "boards-report.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_MODEL (boards_game_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsGameModel, boards_game_model, BOARDS, GAME_MODEL, BoardsBoardModel)

/* A page that shows a BoardsGame. It speaks each move, and steps through the moves. Its title is
 * the game's name.
 *
 * Properties: "game", "can-move", "report" (a BoardsReport while a result is shown), "offers-help"
 * and "typed-move".
 *
 *   void "moved"     (BoardsPly *ply, gboolean replayed)  The position went forward by one move.
 *   void "jumped"    ()  Show the position afresh, with no piece in hand.
 *   void "annotated" ()  The record's marks or comments have changed. */
struct _BoardsGameModelClass
{
  BoardsBoardModelClass parent_class;

  gboolean (*can_move) (BoardsGameModel *self);
  void (*move) (BoardsGameModel *self, const BoardsMove *move);

  /* Speaks what is played or shown here, when the page comes into view without a result. */
  void (*introduce_game) (BoardsGameModel *self);

  /* The rest are optional. */
  void (*refuse_input) (BoardsGameModel *self);
  void (*position_changed) (BoardsGameModel *self);
  void (*add_marks) (BoardsGameModel *self, BoardsMarks *marks);
  BoardsReport *(*make_report) (BoardsGameModel *self);
  BoardsClock *(*get_clock) (BoardsGameModel *self);
  char *(*describe_counter) (BoardsGameModel *self, double *fraction); /* In place of the game's */

  /* A node that boards_game_model_next_variation() goes to before any other, or NULL. */
  BoardsNode *(*suggest_move) (BoardsGameModel *self);

  /* The picture of whoever plays a side, with their name as its heading. */
  BoardsStatus (*dup_player) (BoardsGameModel *self, BoardsSide side);
};

/* Puts the cursor on a piece of `side` that can move. */
void boards_game_model_set_game (gpointer self, BoardsGame *game, BoardsSide side);
BoardsGame *boards_game_model_get_game (gpointer self);

/* Offers the rules of the game until the first few moves are made. */
void boards_game_model_offer_help (gpointer self);

/* For a game that is being entered: after a typed move, the focus stays in the entry. */
void boards_game_model_keep_typing (gpointer self);
gboolean boards_game_model_keeps_typing (gpointer self);

/* Returns FALSE if the page shows no players. Otherwise the caller frees the texts. */
gboolean
boards_game_model_dup_player (BoardsGameModel *self, BoardsSide side, BoardsStatus *player);

/* NULL if there is none. */
BoardsClock *boards_game_model_get_clock (BoardsGameModel *self);

/* The count to show above the board, as boards_rules_describe_counter() gives it. */
char *boards_game_model_describe_counter (BoardsGameModel *self, double *fraction);

/* Whether the position in view is before the end of its line. */
gboolean boards_game_model_is_looking_back (gpointer self);

/* The user made a legal move, or tried to while "can-move" is FALSE. */
void boards_game_model_move (BoardsGameModel *self, const BoardsMove *move);
void boards_game_model_refuse_input (BoardsGameModel *self);

/* Marks that last until the position changes. */
void boards_game_model_set_marks (gpointer self, const BoardsMarks *marks);

/* Shows a step of boards_hint_describe() in their place, and says it. */
void boards_game_model_show_hint (gpointer self, const BoardsLine *line, guint step);

/* Those, with the ones that the subclass adds. */
void boards_game_model_get_marks (BoardsGameModel *self, BoardsMarks *marks);

/* Asks the subclass for its report again. A new result also gets its sound. */
void boards_game_model_update_report (gpointer self);

void boards_game_model_stop_looking_back (BoardsGameModel *self);

/* The user steps through the moves, and is told of the first and the last position. */
void boards_game_model_go_to_start (BoardsGameModel *self);
void boards_game_model_go_back_one (BoardsGameModel *self);
void boards_game_model_go_forward_one (BoardsGameModel *self);
void boards_game_model_go_to_end (BoardsGameModel *self);

/* Goes round the moves that the record has in place of the last one. If it has none, this enters a
 * variation of the next move. The first says where that leads, or returns NULL. */
BoardsNode *boards_game_model_find_other_move (BoardsGameModel *self);
void boards_game_model_next_variation (BoardsGameModel *self);

/* Goes to the move that this variation replaces. */
void boards_game_model_leave_variation (BoardsGameModel *self);

/* The move that led to the position in view, or the last few, with their numbers. */
void boards_game_model_speak_last_move (BoardsGameModel *self);
void boards_game_model_speak_last_moves (BoardsGameModel *self);

/* Speaks the count towards the move limit, and the clocks. */
void boards_game_model_speak_counter (BoardsGameModel *self);

G_END_DECLS
