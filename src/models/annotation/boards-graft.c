/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-graft.h"

/* A move and its copy, each with the position before it. A line may be too long for recursion. */
typedef struct
{
  const BoardsNode *source;
  BoardsNode *target;
  BoardsPosition source_position;
  BoardsPosition target_position;
  gboolean on_line; /* Whether only continuations lead from the first source to this one */
} Pair;

static void
join_comment (char **comment, const char *addition)
{
  char *joined;

  if (addition == NULL || g_strcmp0 (*comment, addition) == 0)
    return;

  joined = *comment != NULL ? g_strjoin (" ", *comment, addition, NULL) : g_strdup (addition);
  g_free (*comment);
  *comment = joined;
}

static void
copy_notes (BoardsNode *target, const BoardsNode *source)
{
  join_comment (&target->preface, source->preface);
  join_comment (&target->comment, source->comment);
  if (target->marks == NULL)
    target->marks = g_strdup (source->marks);
}

/* The same path may capture other pieces now, so the move is taken from the rules. */
static gboolean
find_same_move (BoardsRules *rules, const Pair *pair, BoardsMove *move)
{
  g_autofree char *text = NULL;
  BoardsMoveList legal;

  boards_rules_list_moves (rules, &pair->target_position, &legal);
  for (guint i = 0; i < legal.length; i++)
    if (boards_move_equal (&legal.moves[i], &pair->source->move))
      {
        *move = legal.moves[i];
        return TRUE;
      }

  text = boards_rules_format_move (rules, &pair->source_position, &pair->source->move,
                                   BOARDS_NOTATION_FILE);
  return boards_rules_parse_move (rules, &pair->target_position, text, move, NULL);
}

guint
boards_node_graft (BoardsNode *target,
                   const BoardsNode *source,
                   BoardsRules *rules,
                   const BoardsPosition *before)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (Pair));
  Pair pair = { source, target, *before, *before, TRUE };
  guint n_kept = 0;

  g_array_append_val (pending, pair);
  while (pending->len > 0)
    {
      pair = g_array_index (pending, Pair, pending->len - 1);
      g_array_set_size (pending, pending->len - 1);

      copy_notes (pair.target, pair.source);
      boards_rules_apply (rules, &pair.source_position, &pair.source->move);
      boards_rules_apply (rules, &pair.target_position, &pair.target->move);

      for (const BoardsNode *node = pair.source->next; node != NULL; node = node->alternative)
        {
          Pair next = pair;
          BoardsMove move;

          next.source = node;
          next.on_line = pair.on_line && node == pair.source->next;
          if (!find_same_move (rules, &next, &move))
            continue;

          next.target = boards_node_find (pair.target, &move);
          if (next.target == NULL)
            next.target = boards_node_add (pair.target, &move);
          n_kept += next.on_line;
          g_array_append_val (pending, next);
        }
    }

  return n_kept;
}
