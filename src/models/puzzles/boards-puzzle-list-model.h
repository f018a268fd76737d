/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_LIST_MODEL (boards_puzzle_list_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzleListModel,
                      boards_puzzle_list_model,
                      BOARDS,
                      PUZZLE_LIST_MODEL,
                      BoardsPageModel)

/* A game's puzzles by grade. Its cursor is the puzzle that was last opened.
 *
 * The property "mistakes" says how many of the player's mistakes wait, and is NULL if none does.
 *
 * While the property "choosing" is set, puzzles are chosen for a worksheet or homework and
 * not opened. "chosen" says how many are. The page is a BoardsPrintable. */

#define BOARDS_PUZZLES_PER_PAGE 30

/* The puzzles of a grade that are in view, by index. */
typedef struct
{
  guint first;
  guint end;       /* One past the last */
  guint suggested; /* The first unsolved one, from the cursor on if that leads here */
  guint page;      /* From 0 */
  guint n_pages;
} BoardsPuzzleRange;

BoardsPuzzleListModel *boards_puzzle_list_model_new (BoardsNavigator *navigator,
                                                     BoardsRules *rules);

/* One that begins by choosing. */
BoardsPuzzleListModel *boards_puzzle_list_model_new_for_homework (BoardsNavigator *navigator,
                                                                  BoardsRules *rules);

/* The grade of the first unsolved puzzle from the cursor on. */
guint boards_puzzle_list_model_get_reached_grade (BoardsPuzzleListModel *self);

/* Whether a grade's puzzles are shown. At first, and after a puzzle, those of the reached grade
 * are, and all of a short list. */
gboolean boards_puzzle_list_model_is_expanded (BoardsPuzzleListModel *self, guint grade);
void
boards_puzzle_list_model_set_expanded (BoardsPuzzleListModel *self, guint grade, gboolean expanded);

/* For a grade that has puzzles. The caller frees it. */
char *boards_puzzle_list_model_name_grade (BoardsPuzzleListModel *self, guint grade);

/* For a grade that has puzzles. At first, and after a puzzle, its page is the one to carry on
 * from. The first page follows the last. The caller frees the description. */
BoardsPuzzleRange boards_puzzle_list_model_get_page (BoardsPuzzleListModel *self, guint grade);
char *boards_puzzle_list_model_describe_page (BoardsPuzzleListModel *self, guint grade);
void
boards_puzzle_list_model_turn_page (BoardsPuzzleListModel *self, guint grade, gboolean forward);

/* Each does nothing if the game has no puzzle of that index. */
void boards_puzzle_list_model_open (BoardsPuzzleListModel *self, guint index);
void boards_puzzle_list_model_toggle_chosen (BoardsPuzzleListModel *self, guint index);

gboolean boards_puzzle_list_model_is_choosing (BoardsPuzzleListModel *self);
gboolean boards_puzzle_list_model_is_chosen (BoardsPuzzleListModel *self, guint index);

/* Adds the chosen puzzles to some homework, or asks for some to be chosen. */
void boards_puzzle_list_model_add_to_homework (BoardsPuzzleListModel *self);

/* Does nothing if there is none. */
void boards_puzzle_list_model_open_mistakes (BoardsPuzzleListModel *self);

G_END_DECLS
