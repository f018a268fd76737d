/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reviews each decisive game of a file, and fails unless it names the loser's move that lost it.
 *
 *   bench-review FILE [NODES] */

#include <stdio.h>

#include "boards-reader.h"
#include "boards-review-text.h"
#include "boards-text-file.h"

#define EXIT_SKIPPED 77

typedef struct
{
  guint n_games;
  guint n_named;
  guint n_slides;
  guint n_mistakes;
  double seconds;
} Totals;

static void
review_game (const BoardsRecord *record, guint number, guint64 nodes, Totals *totals)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (BoardsReview) review = boards_review_new (record, nodes, NULL, NULL, NULL);
  g_autofree char *loss = boards_review_describe_loss (review);
  const BoardsMistake *mistake = boards_review_get_losing_move (review);

  totals->seconds += g_timer_elapsed (timer, NULL);
  totals->n_games++;
  totals->n_named += mistake != NULL &&
                     record->result != boards_result_win_for (
                                           boards_review_get_position (review, mistake->ply)->turn);
  totals->n_slides += review->loss.kind == BOARDS_LOSS_BY_SLIDE;
  totals->n_mistakes += review->mistakes->len;

  printf ("Game %2u, %s, mistakes: %u. %s\n", number, boards_result_to_string (record->result),
          review->mistakes->len, loss != NULL ? loss : "");
  fflush (stdout);
}

/* The reader has to guess the last move of a game whose last position is not certain. */
static gboolean
is_decisive_and_certain (const BoardsParsedGame *game)
{
  return game->record != NULL && game->diagnostics == NULL &&
         (game->record->result == boards_result_win_for (BOARDS_WHITE) ||
          game->record->result == boards_result_win_for (BOARDS_BLACK));
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (argc > 1 ? argv[1] : "");
  guint64 nodes = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : BOARDS_REVIEW_NODES;
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsDecodedText) text = boards_text_file_read (file, NULL, NULL, &error);
  Totals totals = { 0 };
  BoardsReader reader;

  if (text == NULL || !boards_reader_init (&reader, text, &error))
    {
      g_printerr ("%s\n", error->message);
      return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ? EXIT_SKIPPED : 1;
    }

  for (guint number = 1;; number++)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL)
        break;
      if (is_decisive_and_certain (game))
        review_game (game->record, number, MAX (nodes, 1), &totals);
    }

  printf ("The losing move is named in %u of %u games, %u of them slides. %u mistakes, %.1f s.\n",
          totals.n_named, totals.n_games, totals.n_slides, totals.n_mistakes, totals.seconds);
  return totals.n_games > 0 && totals.n_named == totals.n_games ? 0 : 1;
}
