/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-opening.h"
#include "boards-reader.h"
#include "fixtures.h"

#define N_OPENINGS 174

/* These files are not part of the repository. Returns NULL, and skips the test, without them. */
static char *
read_reference (const char *name)
{
  const char *folder = g_getenv ("BOARDS_REFERENCE_DATA");
  g_autofree char *path = g_build_filename (folder != NULL ? folder : "", name, NULL);
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_test_skip ("$BOARDS_REFERENCE_DATA does not have the file");

  return text;
}

static guint
identify (BoardsRules *rules, const char *start, const char *moves)
{
  BoardsPosition position = position_of (rules, start);
  g_autoptr (BoardsRecord) record = boards_record_new (rules, &position);

  boards_opening_play (&(BoardsOpening){ .moves = moves }, record);

  return boards_opening_identify (record);
}

static BoardsOpeningChoice
choice_of (const char *text)
{
  BoardsOpeningChoice choice;

  g_assert_true (boards_opening_choice_parse (&choice, italian (), text));

  return choice;
}

static void
test_each_is_told_apart (void)
{
  g_assert_cmpuint (boards_opening_count (italian ()), ==, N_OPENINGS);
  g_assert_null (boards_opening_lookup (italian (), 0));
  g_assert_null (boards_opening_lookup (italian (), N_OPENINGS + 1));

  for (guint number = 1; number <= N_OPENINGS; number++)
    {
      const BoardsOpening *opening = boards_opening_lookup (italian (), number);

      g_assert_cmpuint (opening->number, ==, number);
      g_assert_cmpuint (identify (italian (), "start", opening->moves), ==, number);
    }
}

static void
test_identify (void)
{
  g_assert_cmpuint (identify (italian (), "start", "21-17 12-15 23-19 11-14 19x12"), ==, 28);
  g_assert_cmpuint (identify (italian (), "start", "23-19 12-16 21-17"), ==, 34);

  g_assert_cmpuint (identify (italian (), "start", ""), ==, 0);
  g_assert_cmpuint (identify (italian (), "start", "21-17 12-15"), ==, 0);
  g_assert_cmpuint (identify (italian (), "start", "22-18 9-13 18x9"), ==, 0);
  g_assert_cmpuint (identify (italian (), "W:W21-32:B2-12", "21-17 12-15 23-19"), ==, 0);
}

static void
test_game_without_openings (void)
{
  BoardsOpeningChoice choice = { BOARDS_OPENING_BALANCED };

  g_assert_cmpuint (boards_opening_count (queen_knight ()), ==, 0);
  g_assert_null (boards_opening_lookup (queen_knight (), 1));
  g_assert_cmpuint (identify (queen_knight (), "start", "d1d2"), ==, 0);
  g_assert_null (boards_opening_choice_draw (choice, queen_knight ()));
  g_assert_false (boards_opening_choice_parse (&choice, queen_knight (), "random"));
  g_assert_true (boards_opening_choice_parse (&choice, queen_knight (), "usual"));
}

static void
test_choice_as_text (void)
{
  static const char *const good[] = { "usual", "random", "table-A", "table-D", "1", "174" };
  static const char *const bad[] = { NULL, "",       "0",       "175",     "-1",
                                     "1x", "table-", "table-E", "table-AB" };

  for (guint i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autofree char *text = boards_opening_choice_format (choice_of (good[i]));

      g_assert_cmpstr (text, ==, good[i]);
      for (guint j = 0; j < G_N_ELEMENTS (good); j++)
        g_assert_cmpint (boards_opening_choice_equal (choice_of (good[i]), choice_of (good[j])), ==,
                         i == j);
    }

  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      BoardsOpeningChoice choice = choice_of ("28");

      g_assert_false (boards_opening_choice_parse (&choice, italian (), bad[i]));
      g_assert_true (boards_opening_choice_equal (choice, choice_of ("usual")));
    }
}

static void
test_draw (void)
{
  static const struct
  {
    const char *choice;
    guint n_openings;
    int min_lead;
    int max_lead;
  } cases[] = {
    { "table-A", 40, 3, 3 }, { "table-B", 126, 0, 2 }, { "table-C", 83, 0, 1 },
    { "table-D", 8, 4, 4 },  { "random", 83, 0, 1 },   { "46", 1, 3, 3 },
  };

  g_random_set_seed (1);
  g_assert_null (boards_opening_choice_draw (choice_of ("usual"), italian ()));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GHashTable) drawn = g_hash_table_new (NULL, NULL);

      for (guint n = 0; n < 15 * cases[i].n_openings; n++)
        {
          const BoardsOpening *opening =
              boards_opening_choice_draw (choice_of (cases[i].choice), italian ());

          g_assert_cmpint (ABS (opening->rating), >=, cases[i].min_lead);
          g_assert_cmpint (ABS (opening->rating), <=, cases[i].max_lead);
          g_hash_table_add (drawn, (gpointer) opening);
        }
      g_assert_cmpuint (g_hash_table_size (drawn), ==, cases[i].n_openings);
    }
}

static void
test_federation_list (void)
{
  g_autofree char *expected = read_reference ("fid-openings.tsv");
  g_autoptr (GString) list = g_string_new ("number\tmoves\tadvantage\ttables\n");

  if (expected == NULL)
    return;

  for (guint number = 1; number <= N_OPENINGS; number++)
    {
      const BoardsOpening *opening = boards_opening_lookup (italian (), number);

      g_string_append_printf (list, "%u\t%s\t%d\t%s\n", number, opening->moves, opening->rating,
                              opening->tables);
    }
  g_assert_cmpstr (list->str, ==, expected);
}

static void
test_championship (void)
{
  g_autofree char *text = read_reference ("pdn/campionato-assoluto-2005.pdn");
  g_autoptr (BoardsDecodedText) input = NULL;
  BoardsParsedGame *game;
  BoardsReader reader;
  guint n_games = 0;

  if (text == NULL)
    return;

  input = boards_decoded_text_new (text, strlen (text), NULL, NULL);
  g_assert_true (boards_reader_init (&reader, input, NULL));
  while ((game = boards_reader_next (&reader)) != NULL)
    {
      g_autofree char *number = g_strdup_printf ("%04u", boards_opening_identify (game->record));

      g_assert_cmpstr (number, ==, boards_record_get_tag (game->record, "Apertura"));
      boards_parsed_game_free (game);
      n_games++;
    }
  g_assert_cmpuint (n_games, ==, 53);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/opening/each-is-told-apart", test_each_is_told_apart);
  g_test_add_func ("/opening/identify", test_identify);
  g_test_add_func ("/opening/game-without-openings", test_game_without_openings);
  g_test_add_func ("/opening/choice-as-text", test_choice_as_text);
  g_test_add_func ("/opening/draw", test_draw);
  g_test_add_func ("/opening/federation-list", test_federation_list);
  g_test_add_func ("/opening/championship", test_championship);

  return g_test_run ();
}
