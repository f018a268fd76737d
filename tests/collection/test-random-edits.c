/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes random changes to files of awkward games, and compares each file with a plain list of the
 * texts that it has to hold. */

#include <string.h>

#include "collection-helpers.h"

#define NAME "games.pdn"
#define N_FILES 30
#define N_STEPS 10

/* Each has a mark of its own in the place of "#". */
static const char *const awkward_games[] = {
  "[White \"#\"]\n\n1. 22-18   10-14 1-0",
  "[Event \"Città\"]\n[White \"#\"]\n22-18 22-18 {after a fault} 0-1",
  "[White \"#\"] [GameType \"20\"] 32-28 *",
  "[White \"#\"]\n21-17 9-13",
  "[Site \"#\"]",
  "[White \"#\"]\n1. Qd2 Nc4 *",
  "[White \"#\"]\n22-18 (21-17 {open} 9-13 *",
  "1. 23-19 {#} 1/2-1/2 {on its line}",
};

typedef struct
{
  BoardsFileEntry *entry; /* The first that it had */
  char *text;             /* NULL once it has been written anew */
  BoardsRecord *record;
} Game;

typedef struct
{
  GRand *random;
  const char *line_end;
  BoardsCollection *collection;
  GPtrArray *games;     /* Of Game, in the order of the file */
  GPtrArray *all_games; /* It owns them. */
  GPtrArray *headings;
  GPtrArray *before_deletion; /* `games` as it was, while only a deletion has followed */
  char *text_before_deletion;
} Run;

static void
free_game (gpointer data)
{
  Game *game = data;

  g_object_unref (game->entry);
  g_free (game->text);
  g_clear_pointer (&game->record, boards_record_free);
  g_free (game);
}

static guint
pick (Run *self, guint n)
{
  return g_rand_int_range (self->random, 0, (gint32) n);
}

static Game *
add_game (Run *self)
{
  Game *game = g_new0 (Game, 1);

  g_ptr_array_add (self->games, game);
  g_ptr_array_add (self->all_games, game);
  return game;
}

static void
open_random_file (Run *self)
{
  g_autoptr (GString) file = g_string_new (pick (self, 3) == 0 ? "\xef\xbb\xbf" : "");

  for (guint i = 2 + pick (self, 7); i > 0; i--)
    {
      g_autofree char *mark = g_strdup_printf ("mark %u", i);
      GString *text = g_string_new (awkward_games[pick (self, G_N_ELEMENTS (awkward_games))]);
      g_autoptr (BoardsParsedGame) parsed = read_game (text->str);

      g_string_replace (text, "#", mark, 0);
      g_string_replace (text, "\n", self->line_end, 0);
      g_string_append_printf (file, "%s%s", text->str, self->line_end);
      add_game (self)->text = g_string_free (text, FALSE);

      /* Without a result, it is ended only by tags that cannot be its own. */
      if (!parsed->terminated)
        {
          text = g_string_new (NULL);
          g_string_printf (text, "[Site \"after %u\"] 23-20 *", i);
          g_string_append_printf (file, "%s%s%s", self->line_end, text->str, self->line_end);
          add_game (self)->text = g_string_free (text, FALSE);
        }

      if (pick (self, 3) == 0)
        {
          char *heading = g_strdup_printf ("Heading %c è%s", 'A' + i, self->line_end);

          g_string_append (file, heading);
          g_ptr_array_add (self->headings, heading);
        }
    }

  self->collection = open_file (NAME, file->str);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (self->collection)), ==,
                    self->games->len);
  for (guint i = 0; i < self->games->len; i++)
    ((Game *) self->games->pdata[i])->entry = g_object_ref (get_entry (self->collection, i + 1));
}

static void
put (Run *self, Game *game)
{
  static const char *const comments[] = { NULL, "a } b", "Ștefan", "[White \"x\"]", "1-0 *" };
  BoardsRules *rules = pick (self, 4) == 0 ? get_queen_knight () : get_italian ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsFileEntry) entry = NULL;

  g_clear_pointer (&game->text, g_free);
  g_clear_pointer (&game->record, boards_record_free);
  game->record = make_random_record (self->random, rules, pick (self, 12), 4);
  boards_record_set_tag (game->record, "White", "Zoe \"Z\"");
  boards_record_get_end (game->record)->comment =
      g_strdup (comments[pick (self, G_N_ELEMENTS (comments))]);

  boards_collection_replace_async (self->collection, game->entry, game->record,
                                   BOARDS_CONFLICT_FAIL, keep_result, &result);
  entry = boards_collection_put_finish (self->collection, wait_for (&result), &error);
  g_assert_no_error (error);
  if (game->entry == NULL)
    game->entry = g_steal_pointer (&entry);
}

static void
delete_some (Run *self)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  GAsyncResult *result = NULL;

  self->before_deletion = g_ptr_array_copy (self->games, NULL, NULL);
  self->text_before_deletion = read_file (NAME);
  for (guint i = 1 + pick (self, 3); i > 0 && self->games->len > 1; i--)
    {
      Game *game = g_ptr_array_remove_index (self->games, pick (self, self->games->len));

      g_ptr_array_add (entries, game->entry);
    }

  boards_collection_delete_async (self->collection, entries, BOARDS_CONFLICT_FAIL, keep_result,
                                  &result);
  finish_request (self->collection, &result);
}

static void
check (Run *self)
{
  g_autofree char *text = read_file (NAME);
  const char *rest = text;

  assert_as_reopened (self->collection);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (self->collection)), ==,
                    self->games->len);

  for (guint i = 0; i < self->games->len; i++)
    {
      const Game *game = self->games->pdata[i];
      g_autoptr (BoardsParsedGame) parsed = boards_file_entry_read (game->entry);

      g_assert_cmpuint (boards_file_entry_get_number (game->entry), ==, i + 1);
      if (game->text == NULL)
        assert_same_record (parsed->record, game->record);
      else
        {
          assert_contains (rest, game->text);
          rest = strstr (rest, game->text) + strlen (game->text);
        }
    }

  for (guint i = 0; i < self->headings->len; i++)
    assert_contains (text, self->headings->pdata[i]);
}

/* Sometimes another game is replaced in between. */
static void
delete_and_restore (Run *self)
{
  gboolean direct = pick (self, 2) == 0;

  delete_some (self);
  check (self);
  if (pick (self, 2) == 0)
    {
      if (!direct)
        put (self, self->games->pdata[pick (self, self->games->len)]);
      restore_games (self->collection);
      g_ptr_array_set_size (self->games, 0);
      g_ptr_array_extend (self->games, self->before_deletion, NULL, NULL);
      if (direct)
        assert_file (NAME, self->text_before_deletion);
    }

  g_clear_pointer (&self->before_deletion, g_ptr_array_unref);
  g_clear_pointer (&self->text_before_deletion, g_free);
}

static void
test_random_edits (void)
{
  for (guint seed = 1; seed <= N_FILES; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GPtrArray) games = g_ptr_array_new ();
      g_autoptr (GPtrArray) all_games = g_ptr_array_new_with_free_func (free_game);
      g_autoptr (GPtrArray) headings = g_ptr_array_new_with_free_func (g_free);
      Run run = { random, seed % 2 == 0 ? "\n" : "\r\n", NULL, games, all_games, headings };

      g_test_message ("Seed %u", seed);
      open_random_file (&run);
      for (guint step = 0; step < N_STEPS; step++)
        {
          guint kind = pick (&run, 3);

          if (kind == 0 && games->len > 1)
            delete_and_restore (&run);
          else
            put (&run, kind == 1 ? games->pdata[pick (&run, games->len)] : add_game (&run));
          check (&run);
        }

      g_object_unref (run.collection);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/random-edits/lose-nothing", test_random_edits);

  return g_test_run ();
}
