/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-keys-help.h"

#include <glib/gi18n.h>

static const BoardsHelpSection sections[] = {
  {
      .title = N_ ("Playing with the Keyboard"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("The arrow keys take you from square to square. Enter picks up a piece, and puts it "
              "down. Esc puts it back."),
          /* Translators: the letters are keys, and stay as they are here and below. */
          N_ ("Four letters take you along the diagonals. U goes up and left, and I up and right. "
              "J goes down and left, and K down and right."),
          N_ ("N takes you to the next piece that can move. With a piece in hand, N takes you to "
              "the next square that the piece can reach."),
          N_ ("You can also press the slash key, type a move and press Enter. To go to a square, "
              "type a question mark and the name of the square instead. A number needs no "
              "question mark.")),
  },
  {
      .title = N_ ("Playing with a Screen Reader"),
      BOARDS_HELP_PARAGRAPHS (
          N_ ("P reads the whole position. W reads the white pieces, and B the black ones."),
          N_ ("Hold Shift and press an arrow key, or U, I, J or K. You hear every square in that "
              "direction, and you stay where you are."),
          N_ ("M lists the moves that are allowed. R repeats the last move, and Shift with R the "
              "last few. C reads the counter and the clocks."),
          N_ ("Keyboard Shortcuts, in the main menu, lists every key.")),
  },
};

const BoardsHelp boards_keys_help = { sections, G_N_ELEMENTS (sections) };
