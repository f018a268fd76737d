/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach-fixture.h"

#include "boards-registry.h"

Scene
scene_read (const char *position, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  g_autoptr (GError) error = NULL;
  Scene scene = { 0 };
  BoardsPosition now;

  scene.rules = boards_registry_parse_position (boards_registry_get_default (), position,
                                                &scene.position, &error);
  g_assert_no_error (error);
  now = scene.position;

  for (guint i = 0; words[i] != NULL; i++)
    {
      BoardsMove *move = &scene.line.moves[scene.line.n_moves++];

      boards_rules_parse_move (scene.rules, &now, words[i], move, &error);
      g_assert_no_error (error);
      boards_rules_apply (scene.rules, &now, move);
    }

  return scene;
}

BoardsRecord *
scene_make_record (const Scene *scene)
{
  BoardsRecord *record = boards_record_new (scene->rules, &scene->position);
  BoardsNode *node = record->root;

  for (guint i = 0; i < scene->line.n_moves; i++)
    node = boards_node_add (node, &scene->line.moves[i]);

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
