/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-fixture.h"

#include "boards-registry.h"

Example
example_read (const char *position, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  g_autoptr (GError) error = NULL;
  Example example = { 0 };
  BoardsPosition now;

  example.rules = boards_registry_parse_position (boards_registry_get_default (), position,
                                                  &example.position, &error);
  g_assert_no_error (error);
  now = example.position;

  for (guint i = 0; words[i] != NULL; i++)
    {
      BoardsMove *move = &example.line.moves[example.line.n_moves++];

      boards_rules_parse_move (example.rules, &now, words[i], move, &error);
      g_assert_no_error (error);
      boards_rules_apply (example.rules, &now, move);
    }

  return example;
}

BoardsRecord *
example_make_record (const Example *example)
{
  BoardsRecord *record = boards_record_new (example->rules, &example->position);
  BoardsNode *node = record->root;

  for (guint i = 0; i < example->line.n_moves; i++)
    node = boards_node_add (node, &example->line.moves[i]);

  return record;
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

void
wait_for_result (GAsyncResult *const *result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
set_true (gboolean *flag)
{
  *flag = TRUE;
}

gboolean
attempt_try (BoardsAttempt *attempt, BoardsMove move)
{
  gboolean judged = FALSE;
  gulong handler = g_signal_connect_swapped (attempt, "judged", G_CALLBACK (set_true), &judged);

  boards_attempt_try (attempt, &move);
  while (!judged)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (attempt, handler);

  if (boards_attempt_get_last_try (attempt) == BOARDS_TRY_WRONG)
    g_assert_true (boards_move_equal (&boards_attempt_get_refutation (attempt)->moves[0], &move));
  return boards_attempt_get_last_try (attempt) == BOARDS_TRY_GOOD;
}
