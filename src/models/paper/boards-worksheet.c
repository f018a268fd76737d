/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-worksheet.h"

#include <glib/gi18n.h>

#include "boards-comment.h"
#include "boards-glyphs.h"
#include "boards-paper-text.h"
#include "boards-text.h"

#define N_COLUMNS 3
#define N_ROWS 2
#define N_ANSWER_COLUMNS 2
#define SHORT_ANSWER_PLIES 7

static char *
format_main_line (BoardsRules *rules,
                  BoardsPosition position,
                  const BoardsNode *first,
                  guint n_plies)
{
  GString *text = g_string_new (NULL);
  const BoardsNode *node;

  for (node = first; node != NULL && n_plies > 0; node = node->next, n_plies--)
    {
      g_autofree char *move = boards_paper_text_format_move (rules, &position, node, node == first);

      boards_text_append_item (text, " ", move);
      boards_rules_apply (rules, &position, &node->move);
    }
  if (node != NULL)
    g_string_append (text, "\u00a0…");

  return g_string_free (text, text->len == 0);
}

static BoardsExercise *
make_exercise (BoardsRules *rules,
               const BoardsPosition *position,
               const BoardsNode *node,
               guint n_plies)
{
  BoardsExercise *self = g_new0 (BoardsExercise, 1);

  self->diagram.rules = rules;
  self->diagram.position = *position;
  boards_marks_add_comment (&self->diagram.marks, rules, node->comment);
  self->answer = format_main_line (rules, *position, node->next, n_plies);
  return self;
}

BoardsExercise *
boards_exercise_new (BoardsRules *rules, const BoardsPosition *position, const BoardsNode *node)
{
  return make_exercise (rules, position, node, G_MAXUINT);
}

BoardsExercise *
boards_exercise_new_in_record (const BoardsRecord *record,
                               const BoardsPosition *position,
                               const BoardsNode *node)
{
  return make_exercise (record->rules, position, node,
                        boards_record_has_usual_start (record) ? SHORT_ANSWER_PLIES : G_MAXUINT);
}

static gboolean
is_good_move (const BoardsNode *node)
{
  const BoardsGlyph *mark = boards_glyph_find (node->marks, BOARDS_GLYPH_MARK);

  return mark != NULL && (g_str_equal (mark->text, "!") || g_str_equal (mark->text, "!!"));
}

/* The usual start is the same in every game, so a good first move does not count. */
static const BoardsNode *
find_exercise (const BoardsRecord *record, BoardsPosition *position)
{
  const BoardsNode *node = record->root;

  *position = record->start;
  if (!boards_record_has_usual_start (record))
    return node;

  while (node->next != NULL && (node == record->root || !is_good_move (node->next)))
    {
      node = node->next;
      boards_rules_apply (record->rules, position, &node->move);
    }
  return node;
}

BoardsExercise *
boards_exercise_new_for_record (const BoardsRecord *record)
{
  BoardsPosition position;
  const BoardsNode *node = find_exercise (record, &position);
  BoardsExercise *self = boards_exercise_new_in_record (record, &position, node);

  self->origin = boards_paper_text_name_players (record);
  if (self->origin == NULL)
    self->origin = boards_paper_text_describe_occasion (record);
  if (node == record->root)
    self->task = boards_comment_dup_text (record->root->comment);
  return self;
}

BoardsExercise *
boards_exercise_copy (const BoardsExercise *self, const char *task)
{
  BoardsExercise *copy = g_new (BoardsExercise, 1);

  *copy = (BoardsExercise){ self->diagram, g_strdup (self->origin),
                            g_strdup (task != NULL ? task : self->task), g_strdup (self->answer) };
  return copy;
}

gboolean
boards_exercise_is_among (const BoardsExercise *self, const GPtrArray *exercises)
{
  for (guint i = 0; i < exercises->len; i++)
    {
      const BoardsExercise *other = exercises->pdata[i];

      if (other->diagram.rules == self->diagram.rules &&
          boards_position_same (&other->diagram.position, &self->diagram.position) &&
          g_strcmp0 (other->origin, self->origin) == 0 &&
          g_strcmp0 (other->answer, self->answer) == 0)
        return TRUE;
    }
  return FALSE;
}

static void
exercise_free (gpointer data)
{
  BoardsExercise *self = data;

  g_free (self->origin);
  g_free (self->task);
  g_free (self->answer);
  g_free (self);
}

GPtrArray *
boards_exercise_array_new (void)
{
  return g_ptr_array_new_with_free_func (exercise_free);
}

static BoardsSection *
add_page (BoardsPaper *paper, guint n_columns, guint n_rows)
{
  BoardsSection *section = boards_paper_add_section (paper, n_columns);

  section->n_rows = n_rows;
  section->starts_page = TRUE;
  boards_blocks_add (section->header, BOARDS_BLOCK_BANNER, paper->title);
  return section;
}

static void
add_heading (GPtrArray *blocks, guint index, const BoardsExercise *exercise)
{
  const BoardsGameInfo *info = boards_rules_get_info (exercise->diagram.rules);
  g_autofree char *text =
      g_strdup_printf ("%u) %s", index + 1, _ (info->turn_texts[exercise->diagram.position.turn]));

  boards_blocks_add (blocks, BOARDS_BLOCK_HEADING, text);
}

void
boards_paper_add_exercises (BoardsPaper *paper, const GPtrArray *exercises)
{
  BoardsSection *page = NULL;

  for (guint i = 0; i < exercises->len; i++)
    {
      const BoardsExercise *exercise = exercises->pdata[i];

      if (i % (N_COLUMNS * N_ROWS) == 0)
        {
          page = add_page (paper, N_COLUMNS, N_ROWS);
          /* Translators: before the line on which a pupil writes their name. */
          boards_blocks_add (page->header, BOARDS_BLOCK_FIELD, C_ ("worksheet", "Name:"));
        }

      add_heading (page->body, i, exercise);
      boards_blocks_add_diagram (page->body, &exercise->diagram);
      boards_blocks_add (page->body, BOARDS_BLOCK_CAPTION, exercise->origin);
      boards_blocks_add (page->body, BOARDS_BLOCK_TEXT, exercise->task);
      boards_blocks_begin (page->body, BOARDS_BLOCK_LINES);
    }
}

void
boards_paper_add_answers (BoardsPaper *paper, const GPtrArray *exercises)
{
  BoardsSection *page = NULL;

  for (guint i = 0; i < exercises->len; i++)
    {
      const BoardsExercise *exercise = exercises->pdata[i];

      if (exercise->answer == NULL)
        continue;

      if (page == NULL)
        {
          page = add_page (paper, N_ANSWER_COLUMNS, 0);
          boards_blocks_add (page->header, BOARDS_BLOCK_SUBTITLE, _ ("Answers"));
          boards_blocks_begin (page->header, BOARDS_BLOCK_RULE);
        }

      add_heading (page->body, i, exercise);
      boards_blocks_add (page->body, BOARDS_BLOCK_VARIATION, exercise->answer);
    }
}
