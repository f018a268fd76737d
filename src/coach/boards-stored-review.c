/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-stored-review.h"

#include "boards-comment.h"

/* Before the game: the GAME fields below, and then the balance of each position. */
#define GAME_COMMAND "reviewgame"

/* After a mistake: the MISTAKE fields below. */
#define MISTAKE_COMMAND "reviewmistake"

#define BALANCE_UNIT 100

enum
{
  GAME_CHECKSUM,
  GAME_IS_DEEP,
  GAME_LOSS_KIND,
  GAME_LOSS_PLY,
  GAME_LOSS_FIRST_PLY,
  GAME_LOSS_LAST_PLY,
  N_GAME_FIELDS
};

enum
{
  MISTAKE_SEVERITY,
  MISTAKE_PLAYED_SCORE,
  MISTAKE_PLAYED_VERDICT,
  MISTAKE_BETTER_SCORE,
  MISTAKE_BETTER_VERDICT,
  MISTAKE_BETTER_MOVE,
  N_MISTAKE_FIELDS
};

/* Of the result, and of the first `n_positions` of a review. */
static char *
make_checksum (const BoardsReview *self, guint n_positions, BoardsResult result)
{
  g_autoptr (GString) all = g_string_new (NULL);

  g_string_append_printf (all, "%u", result);
  for (guint ply = 0; ply < n_positions; ply++)
    {
      g_autofree char *position =
          boards_rules_format_position (self->rules, boards_review_get_position (self, ply));

      g_string_append (all, position);
    }

  return g_strdup_printf ("%08x", g_str_hash (all->str));
}

/* Writing */

static char *
format_game (const BoardsReview *self, BoardsResult result)
{
  g_autofree char *checksum = make_checksum (self, self->balances->len, result);
  GString *text = g_string_new (checksum);

  g_string_append_printf (text, " %d %u %u %u %u", self->is_deep, self->loss.kind, self->loss.ply,
                          self->loss.first_ply, self->loss.last_ply);

  /* Towards zero, so that a large lead does not become a proven win. */
  for (guint ply = 0; ply < self->balances->len; ply++)
    g_string_append_printf (text, " %d",
                            (int) (BALANCE_UNIT * g_array_index (self->balances, double, ply)));
  return g_string_free (text, FALSE);
}

static char *
format_mistake (const BoardsReview *self, const BoardsMistake *mistake)
{
  g_autofree char *better =
      boards_rules_format_move (self->rules, boards_review_get_position (self, mistake->ply),
                                &mistake->better.moves[0], BOARDS_NOTATION_FULL);

  return g_strdup_printf ("%u %d %u %d %u %s", mistake->severity, mistake->played.score,
                          mistake->played.solution.verdict, mistake->better.score,
                          mistake->better.solution.verdict, better);
}

/* Takes `operands`, which may be NULL. */
static void
set_command (BoardsEdit *edit, BoardsNode *node, const char *name, char *operands)
{
  g_autofree char *old = boards_comment_dup_command (node->comment, name);

  /* Setting a command would also tidy a comment that has nothing to do with the review. */
  if (old != NULL || operands != NULL)
    {
      char *comment = g_strdup (node->comment);

      boards_comment_set_command (&comment, name, operands);
      boards_edit_set_text (edit, &node->comment, comment);
    }
  g_free (operands);
}

void
boards_review_store (const BoardsReview *self, BoardsEdit *edit)
{
  guint ply = 0;

  set_command (edit, edit->record->root, GAME_COMMAND, format_game (self, edit->record->result));
  for (BoardsNode *node = edit->record->root->next; node != NULL; node = node->next, ply++)
    {
      const BoardsMistake *mistake = boards_review_find_mistake (self, (int) ply, TRUE);

      set_command (edit, node, MISTAKE_COMMAND,
                   mistake != NULL && mistake->ply == ply ? format_mistake (self, mistake) : NULL);
    }
}

/* Reading */

/* Returns NULL if there is no such command. */
static GStrv
split_command (const BoardsNode *node, const char *name)
{
  g_autofree char *operands = boards_comment_dup_command (node->comment, name);

  return operands != NULL ? g_regex_split_simple ("\\s+", operands, 0, 0) : NULL;
}

/* Clears `*ok` unless the text is a number in that range. */
static int
read_number (const char *text, int min, int max, gboolean *ok)
{
  gint64 number = 0;

  if (!g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    *ok = FALSE;
  return (int) number;
}

static gboolean
read_game (BoardsReview *self, GStrv fields, BoardsResult result)
{
  guint n_fields = g_strv_length (fields);
  g_autofree char *checksum = NULL;
  gboolean ok = TRUE;

  if (n_fields <= N_GAME_FIELDS || n_fields - N_GAME_FIELDS > self->positions->len)
    return FALSE;

  g_array_set_size (self->positions, n_fields - N_GAME_FIELDS);
  for (guint i = N_GAME_FIELDS; i < n_fields; i++)
    {
      double balance = read_number (fields[i], -BALANCE_UNIT, BALANCE_UNIT, &ok);

      balance /= BALANCE_UNIT;
      g_array_append_val (self->balances, balance);
    }

  self->is_deep = read_number (fields[GAME_IS_DEEP], FALSE, TRUE, &ok);
  self->loss = (BoardsLoss){
    read_number (fields[GAME_LOSS_KIND], BOARDS_LOSS_NONE, BOARDS_LOSS_OFF_THE_BOARD, &ok),
    read_number (fields[GAME_LOSS_PLY], 0, (int) self->positions->len - 1, &ok),
    read_number (fields[GAME_LOSS_FIRST_PLY], 0, (int) self->positions->len - 1, &ok),
    read_number (fields[GAME_LOSS_LAST_PLY], 0, (int) self->positions->len - 1, &ok),
  };

  checksum = make_checksum (self, self->positions->len, result);
  return ok && g_str_equal (checksum, fields[GAME_CHECKSUM]);
}

static BoardsLine
read_value (const char *score, const char *verdict, gboolean *ok)
{
  return (BoardsLine){
    .n_moves = 1,
    .score = read_number (score, -BOARDS_SCORE_GAME_OVER, BOARDS_SCORE_GAME_OVER, ok),
    .solution.verdict = read_number (verdict, BOARDS_VERDICT_UNKNOWN, BOARDS_VERDICT_LOSS, ok),
  };
}

BoardsNode *
boards_node_find_review_line (const BoardsNode *node, const BoardsMove *move)
{
  BoardsNode *found = NULL;

  for (BoardsNode *first = node->alternative; first != NULL; first = first->alternative)
    if (boards_move_equal (&first->move, move))
      found = first;
  return found;
}

/* Adds what follows the line's first move in its variation, if that is still there. */
static void
follow_variation (BoardsLine *line, const BoardsNode *node)
{
  const BoardsNode *first = boards_node_find_review_line (node, &line->moves[0]);

  for (node = first != NULL ? first->next : NULL; node != NULL && line->n_moves < BOARDS_MAX_LINE;
       node = node->next)
    line->moves[line->n_moves++] = node->move;
}

static gboolean
read_mistake (BoardsReview *self, GStrv fields, const BoardsNode *node, guint ply)
{
  BoardsMistake mistake = { ply };
  gboolean ok = TRUE;

  if (g_strv_length (fields) != N_MISTAKE_FIELDS)
    return FALSE;

  mistake.severity =
      read_number (fields[MISTAKE_SEVERITY], BOARDS_SEVERITY_SLIGHT, BOARDS_SEVERITY_GRAVE, &ok);
  mistake.played = read_value (fields[MISTAKE_PLAYED_SCORE], fields[MISTAKE_PLAYED_VERDICT], &ok);
  mistake.better = read_value (fields[MISTAKE_BETTER_SCORE], fields[MISTAKE_BETTER_VERDICT], &ok);
  mistake.played.moves[0] = node->move;
  if (!ok || !boards_rules_parse_move (self->rules, boards_review_get_position (self, ply),
                                       fields[MISTAKE_BETTER_MOVE], &mistake.better.moves[0], NULL))
    return FALSE;

  follow_variation (&mistake.played, node);
  follow_variation (&mistake.better, node);
  g_array_append_val (self->mistakes, mistake);
  return TRUE;
}

BoardsReview *
boards_review_new_stored (const BoardsRecord *record)
{
  g_auto (GStrv) game = split_command (record->root, GAME_COMMAND);
  g_autoptr (BoardsReview) self = game != NULL ? boards_review_new_empty (record) : NULL;
  const BoardsNode *node = record->root->next;

  if (self == NULL || !read_game (self, game, record->result))
    return NULL;

  for (guint ply = 0; ply + 1 < self->positions->len; ply++, node = node->next)
    {
      g_auto (GStrv) fields = split_command (node, MISTAKE_COMMAND);

      if (fields != NULL && !read_mistake (self, fields, node, ply))
        return NULL;
    }

  return g_steal_pointer (&self);
}
