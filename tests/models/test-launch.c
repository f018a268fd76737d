/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-collection-model.h"
#include "boards-home-model.h"
#include "boards-launch.h"
#include "boards-study-model.h"
#include "model-fixture.h"

/* Takes the launch. */
static void
run (Fixture *self, BoardsLaunch *launch)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_launch_run_async (launch, self->navigator, keep_result, &result);
  wait_for (&result);
}

/* NULL if the option is refused. */
static BoardsLaunch *
read_option (const char *name, const char *value)
{
  g_autoptr (BoardsLaunch) launch = boards_launch_new ();
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);
  g_autoptr (GError) error = NULL;

  g_variant_dict_insert (options, name, "s", value);
  if (boards_launch_read_options (launch, options, &error))
    return g_steal_pointer (&launch);
  g_assert_nonnull (error);
  return NULL;
}

static void
test_plain (Fixture *self, gconstpointer data)
{
  gpointer match;

  run (self, boards_launch_new ());
  g_assert_true (BOARDS_IS_HOME_MODEL (get_page (self)));

  match = start_match (self, italian (), NULL, NULL);
  run (self, boards_launch_new ());
  g_assert_true (get_page (self) == match);
}

static void
test_game (Fixture *self, gconstpointer data)
{
  start_match (self, italian (), NULL, NULL);
  make_moves (self, "22-18");
  restart (self);

  self->n_page_changes = 0;
  run (self, read_option ("game", "italian"));
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
  g_assert_cmpuint (self->n_page_changes, ==, 1);
}

static void
test_position (Fixture *self, gconstpointer data)
{
  g_autofree char *position = NULL;

  run (self, read_option ("position", TRAP));
  position = boards_board_model_format_position (get_page (self));
  g_assert_cmpstr (position, ==, TRAP);
  g_assert_nonnull (boards_match_model_get_data (get_page (self))->setup.level);
}

static void
test_bad_options (Fixture *self, gconstpointer data)
{
  g_assert_null (read_option ("game", "go"));
  g_assert_null (read_option ("encoding", "no-such-encoding"));
  g_assert_null (read_option ("position", "W:W99:B1"));
}

static void
test_files_keep_their_order (Fixture *self, gconstpointer data)
{
  const GType types[] = { BOARDS_TYPE_COLLECTION_MODEL, BOARDS_TYPE_STUDY_MODEL };
  const char *const texts[] = { TWO_GAMES, ONE_GAME };

  for (guint slow = 0; slow < 2; slow++)
    {
      g_autoptr (GFile) a = make_file ("a.pdn", slow == 0 ? NULL : texts[0]);
      g_autoptr (GFile) b = make_file ("b.pdn", slow == 1 ? NULL : texts[1]);
      BoardsLaunch *launch = boards_launch_new ();

      g_ptr_array_add (launch->files, g_object_ref (a));
      g_ptr_array_add (launch->files, g_object_ref (b));
      run (self, launch);
      WAIT_UNTIL (boards_navigator_find (self->navigator, types[1 - slow]) != NULL);
      fill_pipe (slow == 0 ? a : b, texts[slow]);
      WAIT_UNTIL (boards_navigator_find (self->navigator, types[slow]) != NULL);

      g_assert_true (BOARDS_IS_STUDY_MODEL (get_page (self)));
      g_assert_true (BOARDS_IS_COLLECTION_MODEL (go_back (self)));
      g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/launch/plain", test_plain);
  add_test ("/launch/game", test_game);
  add_test ("/launch/position", test_position);
  add_test ("/launch/bad-options", test_bad_options);
  add_test ("/launch/files-keep-their-order", test_files_keep_their_order);

  return g_test_run ();
}
