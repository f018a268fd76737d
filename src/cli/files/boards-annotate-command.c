/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "boards-command.h"
#include "boards-game-source.h"
#include "boards-review-notes.h"
#include "boards-review-text.h"
#include "boards-writer.h"

static void
print_percentage (double fraction, gpointer heading)
{
  g_printerr ("\r%s: %3.0f%%", (const char *) heading, 100 * fraction);
}

/* A terminal sees each game's line fill up. A log gets the line once. The verdict follows it. */
static BoardsReview *
review_with_progress (const BoardsGameSource *source, guint n_games, guint64 nodes)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Checking game %u of %u"), source->number, n_games);
  gboolean is_terminal = isatty (STDERR_FILENO);
  g_autofree char *verdict = NULL;
  BoardsReview *review;

  g_printerr ("%s%s", heading, is_terminal ? "" : "\n");
  review = boards_review_new (source->game->record, nodes, is_terminal ? print_percentage : NULL,
                              heading, NULL);
  review->notation = BOARDS_NOTATION_FILE;
  verdict = boards_review_describe_verdict (review);
  g_printerr ("%s%s\n", is_terminal ? "\n" : "", verdict);
  return review;
}

/* Results are never translated. */
static void
write_english_notes (const BoardsReview *review, BoardsRecord *record)
{
  g_autoptr (BoardsEdit) edit = boards_edit_new (record, record->root, NULL);
  locale_t plain = newlocale (LC_ALL_MASK, "C", (locale_t) 0);
  locale_t before = uselocale (plain);

  boards_review_write_notes (review, edit);
  uselocale (before);
  freelocale (plain);
}

static BoardsExitStatus
run_annotate (const BoardsCommand *self, char **argv)
{
  g_auto (BoardsGameSource) source = { NULL };
  gboolean deep = FALSE;
  const GOptionEntry options[] = {
    boards_game_source_get_option (&source),
    { "deep", 0, 0, G_OPTION_ARG_NONE, &deep, N_ ("Look deeper, which takes ten times as long"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = boards_command_parse (self, argv, options, NULL);
  g_autoptr (GString) out = g_string_new (NULL);
  guint n_games;

  if (arguments == NULL)
    return BOARDS_EXIT_BAD_USAGE;
  if (!boards_game_source_open (&source, arguments[0]))
    return source.status;

  n_games = boards_game_source_count (&source);
  while (boards_game_source_next (&source))
    {
      g_autoptr (BoardsReview) review = review_with_progress (
          &source, n_games, deep ? BOARDS_DEEP_REVIEW_NODES : BOARDS_REVIEW_NODES);

      write_english_notes (review, source.game->record);
      g_string_assign (out, out->len > 0 ? "\n" : "");
      boards_write_record (out, source.game->record);

      /* An interrupted run leaves whole games. */
      fputs (out->str, stdout);
      fflush (stdout);
    }

  return source.status;
}

const BoardsCommand boards_annotate_commands[] = {
  { "annotate", "FILE", N_ ("Print the games of a file with their mistakes explained"), 1, 1,
    run_annotate },
  { NULL },
};
