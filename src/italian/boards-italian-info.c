/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-info.h"

#include <glib/gi18n-lib.h>

#include "boards-italian-course.h"
#include "boards-italian-help.h"
#include "boards-italian-puzzles.h"
#include "boards-italian-tables.h"
#include "boards-opening.h"

#define DARK_SQUARES G_GUINT64_CONSTANT (0xaa55aa55aa55aa55)

static const BoardsPieceInfo pieces[] = {
  { "white-man", NC_ ("piece", "white man"), BOARDS_WHITE },
  { "white-king", NC_ ("piece", "white king"), BOARDS_WHITE, .major = TRUE },
  { "black-man", NC_ ("piece", "black man"), BOARDS_BLACK },
  { "black-king", NC_ ("piece", "black king"), BOARDS_BLACK, .major = TRUE },
};

static const BoardsLevel levels[ITALIAN_N_LEVELS] = {
  { "1", N_ ("Sleepy Robot"), N_ ("For your very first game."), "sleepy" },
  { "2", N_ ("Playful Robot"), N_ ("Often misses a trap."), "playful" },
  { "3", N_ ("Careful Robot"), N_ ("Looks a few moves ahead."), "careful" },
  { "4", N_ ("Clever Robot"), N_ ("Sets traps of its own."), "clever" },
  { "5", N_ ("Expert Robot"), N_ ("Hardly ever makes a mistake."), "expert" },
  { "6", N_ ("Champion Robot"), N_ ("Plays as well as it can."), "champion" },
};

static const BoardsOpening openings[] = {
#include "data/openings.inc"
};

static const BoardsOpeningList opening_list = {
  .items = openings,
  .n_items = G_N_ELEMENTS (openings),
  .n_plies = 3,
  .tables = "ABCD",
  .balanced_table = 'C',
  /* Translators: leave both names as they are. */
  .credit = N_ ("The numbered openings come from the technical rules of the Federazione Italiana "
                "Dama, through berengan/lidraughts."),
};

static const BoardsEndgame endgames[] = {
  { N_ ("Two Kings Against One"), { 0, 2 }, { 0, 1 } },
  { N_ ("Three Kings Against Two"), { 0, 3 }, { 0, 2 }, ITALIAN_EXTRA_PIECES },
  { N_ ("Four Kings Against Three"), { 0, 4 }, { 0, 3 }, ITALIAN_SLICE_PIECES },
  { N_ ("A King and a Man Against a King"), { 1, 1 }, { 0, 1 } },
  { N_ ("Two Kings and a Man Against Two Kings"), { 1, 2 }, { 0, 2 }, ITALIAN_EXTRA_PIECES },
  { N_ ("Two Men Against Two"), { 2, 0 }, { 2, 0 } },
  { N_ ("Three Men Against Two"), { 3, 0 }, { 2, 0 }, ITALIAN_EXTRA_PIECES },
  { N_ ("Three Men Against Three"), { 3, 0 }, { 3, 0 }, ITALIAN_SLICE_PIECES },
};

const BoardsGameInfo boards_italian_info = {
  .id = "italian",
  .name = N_ ("Italian Draughts"),
  .summary = N_ ("Jump over the other side’s pieces and crown your kings."),
  .preview = "W:WK7,18,21,23,24,26,27,30,32:B1,4,5,9,10,12,15,K25",
  /* Translators: an example of a typed move. Leave it as it is. */
  .move_example = N_ ("22-18"),
  /* Translators: a draughts board. */
  .board_name = NC_ ("italian", "Board"),

  .dark_squares = DARK_SQUARES,
  .playable_squares = DARK_SQUARES,
  .labels = BOARDS_LABELS_SQUARES,

  .pieces = pieces,
  .n_pieces = G_N_ELEMENTS (pieces),
  .side_names = { NC_ ("side", "White"), NC_ ("side", "Black") },
  .turn_texts = { N_ ("White to move"), N_ ("Black to move") },
  /* Translators: the result of a game that is over. */
  .win_texts = { N_ ("White wins"), N_ ("Black wins") },
  .own_side_texts = { N_ ("You play White."), N_ ("You play Black.") },
  .bottom_texts = { N_ ("White is at the bottom."), N_ ("Black is at the bottom.") },
  .ahead_texts = { N_ ("White is ahead."), N_ ("Black is ahead.") },
  .lead_names = {
    { N_ ("White Is a Little Better"), N_ ("White Is Better"), N_ ("White Is Winning") },
    { N_ ("Black Is a Little Better"), N_ ("Black Is Better"), N_ ("Black Is Winning") },
  },
  .resigned_texts = { N_ ("White resigned."), N_ ("Black resigned.") },
  .timeout_texts = { N_ ("White ran out of time."), N_ ("Black ran out of time.") },
  .absent_texts = { N_ ("White stopped playing."), N_ ("Black did not come back.") },
  /* Translators: a forecast, in a game that goes on. */
  .forecast_texts = { N_ ("White wins with best play."), N_ ("Black wins with best play.") },
  .offer_texts = { N_ ("White Offers a Draw"), N_ ("Black Offers a Draw") },
  /* Translators: what happens if the other side resigns. */
  .resign_texts = { N_ ("Black will win."), N_ ("White will win.") },
  .promotion_text = N_ ("This move crowns a king."),

  .levels = levels,
  .n_levels = G_N_ELEMENTS (levels),
  .default_level = 1,

  .n_rounds = 1,
  .competitive = TRUE,
  .compulsory_captures = TRUE,

  .format = BOARDS_FORMAT_PDN,
  .format_id = "22",

  .help = &boards_italian_help,
  .course = &boards_italian_course,
  .endgames = endgames,
  .n_endgames = G_N_ELEMENTS (endgames),
  .openings = &opening_list,
  .get_puzzle = italian_get_puzzle,
  .n_puzzles = ITALIAN_N_PUZZLES,
  .grade_names = { NC_ ("puzzle", "First Steps"), NC_ ("puzzle", "Very Easy"),
                   NC_ ("puzzle", "Easy"), NC_ ("puzzle", "Medium"), NC_ ("puzzle", "Hard"),
                   NC_ ("puzzle", "Very Hard") },
};
