/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-solutions.h"

#include <glib/gi18n-lib.h>

#include "boards-glyphs.h"

/* The longest line that ends on the solver's move */
#define MAX_PLIES (BOARDS_MAX_LINE - 1)

/* A gain that comes later in the engine's line is no part of the puzzle. */
#define MAX_PLIES_TO_GAIN 9

/* In standing: by how much a move that the engine finds has to beat the next best, and how much a
 * variation may be worse than the main line. */
#define CLEAR_MARGIN 0.25
#define TOLERANCE 0.1

typedef struct
{
  BoardsRules *rules;
  const BoardsAppraiser *appraiser;
  guint max_plies;
} Extraction;

static const char *
get_mark (const BoardsNode *node)
{
  const BoardsGlyph *glyph = boards_glyph_find (node->marks, BOARDS_GLYPH_MARK);

  return glyph != NULL ? glyph->text : "";
}

static gboolean
is_marked_bad (const BoardsNode *node)
{
  return get_mark (node)[0] == '?';
}

static gboolean
is_marked_good (const BoardsNode *node)
{
  return g_str_equal (get_mark (node), "!") || g_str_equal (get_mark (node), "!!");
}

/* The first of the moves from a position that is not marked as bad, or NULL. */
static const BoardsNode *
find_main_move (const BoardsNode *parent)
{
  const BoardsNode *node = parent->next;

  while (node != NULL && is_marked_bad (node))
    node = node->alternative;
  return node;
}

/* The first move, and those after it for as long as either side captures. */
static guint
count_forcing_plies (const BoardsLine *line)
{
  guint count = 1;

  while (count + 2 <= MIN (line->n_moves, MAX_PLIES) &&
         (line->moves[count].n_captured > 0 || line->moves[count + 1].n_captured > 0))
    count += 2;
  return count;
}

/* A solution that the file gives */

static gboolean
is_as_good (const Extraction *self,
            const BoardsPosition *position,
            const BoardsMove *move,
            const BoardsMove *main_move)
{
  const BoardsLine line = boards_appraise_move (self->appraiser, position, 1, move);
  const BoardsLine main_line = boards_appraise_move (self->appraiser, position, 1, main_move);

  /* All lost lines have the same standing, however long they hold out. */
  if (boards_rules_is_solved (self->rules) || (line.solution.verdict == BOARDS_VERDICT_LOSS &&
                                               main_line.solution.verdict == BOARDS_VERDICT_LOSS))
    return !boards_line_ends_worse (&line, &main_line);

  return boards_line_get_standing (&line, self->rules) >=
         boards_line_get_standing (&main_line, self->rules) - TOLERANCE;
}

static BoardsNode *
copy_move (BoardsNode *parent, const BoardsNode *node, const char *marks)
{
  BoardsNode *copy = boards_node_add (parent, &node->move);

  copy->comment = g_strdup (node->comment);
  copy->marks = g_strdup (marks);
  return copy;
}

static void copy_choices (const Extraction *self,
                          const BoardsPosition *position,
                          const BoardsNode *from,
                          BoardsNode *to);

/* A reply is kept if the solver has an answer to it. `position` is the one before `move`. */
static void
copy_replies (const Extraction *self,
              BoardsPosition position,
              const BoardsNode *move,
              BoardsNode *to)
{
  if (boards_node_get_depth (to) + 2 > self->max_plies)
    return;

  boards_rules_apply (self->rules, &position, &move->move);
  for (const BoardsNode *reply = move->next; reply != NULL; reply = reply->alternative)
    if (find_main_move (reply) != NULL && boards_node_find (to, &reply->move) == NULL)
      {
        BoardsPosition next = position;

        boards_rules_apply (self->rules, &next, &reply->move);
        copy_choices (self, &next, reply, copy_move (to, reply, NULL));
      }
}

/* People write a variation for a move that fails as often as for one that works. */
static void
copy_choices (const Extraction *self,
              const BoardsPosition *position,
              const BoardsNode *from,
              BoardsNode *to)
{
  const BoardsNode *main_move = find_main_move (from);

  copy_replies (self, *position, main_move, copy_move (to, main_move, NULL));
  for (const BoardsNode *node = from->next; node != NULL; node = node->alternative)
    {
      if (boards_node_find (to, &node->move) != NULL)
        continue;

      if (is_marked_bad (node))
        copy_move (to, node, "?");
      else if (is_marked_good (node) ||
               (self->appraiser != NULL &&
                is_as_good (self, position, &node->move, &main_move->move)))
        copy_replies (self, *position, node, copy_move (to, node, "!"));
    }
}

/* A solution that the engine finds */

static gboolean
ends_in_win (BoardsRules *rules, const BoardsPosition *start, const BoardsLine *line)
{
  BoardsPosition position = *start;

  for (guint i = 0; i < line->n_moves; i++)
    boards_rules_apply (rules, &position, &line->moves[i]);

  return line->n_moves % 2 == 1 && boards_rules_get_outcome (rules, &position, 1).result ==
                                       boards_result_win_for (start->turn);
}

static gboolean
stands_out (const BoardsAppraiser *appraiser, const BoardsPosition *start, const BoardsLine *best)
{
  const BoardsLine other = boards_appraise_other_move (appraiser, start, 1, &best->moves[0]);

  if (other.n_moves == 0)
    return FALSE;
  if (boards_rules_is_solved (appraiser->rules))
    return boards_line_ends_worse (&other, best);

  return boards_line_get_standing (best, appraiser->rules) -
             boards_line_get_standing (&other, appraiser->rules) >=
         CLEAR_MARGIN;
}

/* Up to the move after which the solver keeps more than was given. The engine's line goes on past
 * that with moves that are a matter of taste. */
static guint
count_plies_to_gain (const BoardsLine *line)
{
  int gain = 0;

  for (guint i = 0; i < MIN (line->n_moves, MAX_PLIES_TO_GAIN); i += 2)
    {
      int lost = i + 1 < line->n_moves ? line->moves[i + 1].n_captured : 0;

      gain += line->moves[i].n_captured - lost;
      if (gain > 0 && lost == 0)
        return i + 1;
    }

  return count_forcing_plies (line);
}

static gboolean
work_out (BoardsRecord *puzzle, const BoardsAppraiser *appraiser)
{
  const BoardsLine best = boards_appraise_position (appraiser, &puzzle->start, 1);
  BoardsNode *node = puzzle->root;
  guint n_plies;

  if (best.n_moves == 0)
    return FALSE;

  if (boards_line_get_verdict (&best) == BOARDS_VERDICT_WIN &&
      ends_in_win (puzzle->rules, &puzzle->start, &best))
    n_plies = best.n_moves;
  else if (stands_out (appraiser, &puzzle->start, &best))
    n_plies = count_plies_to_gain (&best);
  else
    return FALSE;

  for (guint i = 0; i < n_plies; i++)
    node = boards_node_add (node, &best.moves[i]);
  return TRUE;
}

/* Where the puzzle begins */

/* A whole game's puzzle is its first move that is marked as good. Returns the node before that. */
static const BoardsNode *
find_highlight (const BoardsRecord *game, BoardsPosition *position, guint *n_plies)
{
  const BoardsNode *node = game->root;
  BoardsLine line = { 0 };

  for (; node->next != NULL && !is_marked_good (node->next); node = node->next)
    boards_rules_apply (game->rules, position, &node->next->move);

  for (const BoardsNode *next = node->next; next != NULL && line.n_moves < MAX_PLIES;
       next = next->next)
    line.moves[line.n_moves++] = next->move;

  /* A short line that is marked from its first move is a puzzle on the opening. */
  if (node != game->root || boards_node_get_depth (boards_record_get_end (game)) > BOARDS_MAX_LINE)
    *n_plies = count_forcing_plies (&line);
  return node->next != NULL ? node : NULL;
}

/* A line may begin with the other side's mistake, which its mark or the result then shows. */
static const BoardsNode *
skip_mistake (const BoardsRecord *game, BoardsPosition *position)
{
  const BoardsNode *first = game->root->next;

  if (first == NULL ||
      (find_main_move (game->root) != NULL &&
       (first->next == NULL || is_marked_good (first) ||
        game->result != boards_result_win_for (boards_side_other (position->turn)))))
    return game->root;

  boards_rules_apply (game->rules, position, &first->move);
  return first;
}

static BoardsRecord *
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, reason);
  return NULL;
}

BoardsRecord *
boards_extract_solutions (const BoardsRecord *game,
                          const BoardsAppraiser *appraiser,
                          GError **error)
{
  Extraction extraction = { game->rules, appraiser, MAX_PLIES };
  BoardsPosition start = game->start;
  g_autoptr (BoardsRecord) puzzle = NULL;
  const BoardsNode *from = boards_record_has_usual_start (game)
                               ? find_highlight (game, &start, &extraction.max_plies)
                               : skip_mistake (game, &start);

  if (from == NULL)
    return refuse (error, _ ("It begins like a whole game, and no move in it is marked with “!”."));
  if (boards_rules_get_outcome (game->rules, &start, 1).result != BOARDS_RESULT_NONE)
    return refuse (error, _ ("The game is already over in this position."));

  puzzle = boards_record_new (game->rules, &start);
  if (find_main_move (from) != NULL)
    copy_choices (&extraction, &start, from, puzzle->root);
  else if (appraiser == NULL || !work_out (puzzle, appraiser))
    return refuse (error,
                   _ ("It has no solution, and the Robot finds no move that is clearly best."));

  /* So that it is not taken for a whole game when it is read again */
  if (boards_record_has_usual_start (puzzle))
    puzzle->root->next->marks = g_strdup ("!");
  return g_steal_pointer (&puzzle);
}

guint
boards_count_defences (const BoardsNode *root)
{
  guint most = 1;

  for (const BoardsNode *move = root->next; move != NULL; move = move->alternative)
    {
      guint count = 0;

      for (const BoardsNode *reply = move->next; reply != NULL; reply = reply->alternative)
        {
          guint later = boards_count_defences (reply);

          count++;
          most = MAX (most, MAX (count, later));
        }
    }

  return most;
}
