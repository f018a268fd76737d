/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "homework-fixture.h"

#include <string.h>

#include "boards-attempt-model.h"
#include "boards-homework-access.h"
#include "boards-homework-import-model.h"
#include "boards-homework-reader.h"

BoardsHomework *
import_text (const char *text, char **left_out)
{
  g_autoptr (BoardsDecodedText) input = boards_decoded_text_new (text, strlen (text), NULL, NULL);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) boards_parsed_game_free);
  g_autoptr (GAsyncResult) result = NULL;
  g_auto (GStrv) reasons = NULL;
  BoardsHomework *homework;
  BoardsParsedGame *game;
  BoardsReader reader;

  g_assert_true (boards_reader_init (&reader, input, NULL));
  while ((game = boards_reader_next (&reader)) != NULL)
    g_ptr_array_add (games, game);

  boards_homework_import_async (games, "Forks", NULL, NULL, keep_result, (gpointer) &result);
  WAIT_UNTIL (result != NULL);
  homework = boards_homework_import_finish (result, &reasons, NULL);
  if (left_out != NULL)
    *left_out = g_strjoinv ("\n", reasons);
  return homework;
}

gpointer
wait_for_import (Fixture *self)
{
  WAIT_UNTIL (!BOARDS_IS_HOMEWORK_IMPORT_MODEL (get_page (self)));
  WAIT_UNTIL (boards_homework_store_is_loaded (boards_get_homework_store (self->navigator)));
  return get_page (self);
}

gpointer
solve_text (Fixture *self, const char *text)
{
  BoardsCollection *collection = boards_page_model_get_collection (paste (self, text));

  open_route (self,
              (BoardsRoute){ BOARDS_ROUTE_SOLVE, .collection = collection, .text = "Forks.pdn" });
  return wait_for_import (self);
}

gpointer
open_list (Fixture *self)
{
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HOMEWORK });
  return wait_for_import (self);
}

gboolean
try_moves (Fixture *self, const char *moves)
{
  g_auto (GStrv) texts = g_strsplit (moves, " ", -1);
  gpointer page = get_page (self);
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (page);
  guint n_judged = 0;

  count_signal (attempt, "judged", &n_judged);
  for (guint i = 0; texts[i] != NULL; i++)
    {
      const BoardsMove move = move_of (boards_page_model_get_rules (page),
                                       boards_board_model_get_position (page), texts[i]);

      boards_game_model_move (page, &move);
      WAIT_UNTIL (n_judged > i);
    }

  g_signal_handlers_disconnect_by_data (attempt, &n_judged);
  assert_notified (self);
  return boards_attempt_get_last_try (attempt) == BOARDS_TRY_GOOD;
}

void
change_player (Fixture *self, const char *name)
{
  BoardsProfile profile = { 0 };

  g_strlcpy (profile.name, name, sizeof profile.name);
  if (!boards_profiles_find (self->profiles, name, &profile))
    g_assert_true (boards_profiles_add (self->profiles, &profile, NULL));
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAYER, .profile = &profile });
  WAIT_UNTIL (get_page (self) != NULL);
}
