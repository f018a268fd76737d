/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-paper.h"

#include <glib/gi18n.h>

#include "boards-comment.h"
#include "boards-paper-text.h"

#define N_COLUMNS 2

typedef struct
{
  const BoardsRecord *record;
  const BoardsGameStyle *style;
  GPtrArray *blocks;
  gboolean follows_move; /* Whether the last thing written is the move before the next one */
  gboolean opens_bracket;
} Writer;

static char *
dup_note (Writer *self, const char *comment)
{
  return self->style->notes ? boards_comment_dup_text (comment) : NULL;
}

static gboolean
is_drawn_on (Writer *self, const BoardsNode *node)
{
  g_autoptr (GArray) shapes = boards_comment_dup_shapes (node->comment, self->record->rules);

  return self->style->diagrams != BOARDS_DIAGRAMS_AT_ENDS && shapes->len > 0;
}

static gboolean
is_in (Writer *self, BoardsBlockKind kind)
{
  return self->blocks->len > 0 && boards_blocks_get_last (self->blocks)->kind == kind;
}

/* Goes on with the last paragraph if it is of this kind. */
static void
put (Writer *self, BoardsBlockKind kind, const char *text, gboolean emphasized)
{
  g_autofree char *bracketed = NULL;

  if (text == NULL)
    return;

  bracketed = g_strconcat (self->opens_bracket ? "(" : "", text, NULL);
  if (!is_in (self, kind))
    boards_blocks_begin (self->blocks, kind);
  boards_blocks_append (self->blocks, bracketed, emphasized);
  self->follows_move = self->opens_bracket = FALSE;
}

static void
put_note (Writer *self, BoardsBlockKind kind, const char *comment)
{
  g_autofree char *text = dup_note (self, comment);

  put (self, kind, text, kind == BOARDS_BLOCK_VARIATION);
}

/* Makes the move too. */
static void
put_move (Writer *self, BoardsBlockKind kind, const BoardsNode *node, BoardsPosition *position)
{
  g_autofree char *text =
      boards_paper_text_format_move (self->record->rules, position, node, !self->follows_move);

  put (self, kind, text, FALSE);
  self->follows_move = TRUE;
  boards_rules_apply (self->record->rules, position, &node->move);
}

static void
put_diagram (Writer *self,
             const BoardsNode *node,
             const BoardsPosition *position,
             const char *caption)
{
  BoardsPaperDiagram diagram = { self->record->rules, *position, .flipped = self->style->flipped };

  boards_marks_add_comment (&diagram.marks, diagram.rules, node->comment);
  boards_blocks_add_diagram (self->blocks, &diagram);
  boards_blocks_add (self->blocks, BOARDS_BLOCK_CAPTION, caption);
  self->follows_move = FALSE;
}

static void
put_diagram_after (Writer *self,
                   const BoardsNode *node,
                   const BoardsPosition *before,
                   gboolean in_variation)
{
  g_autofree char *move = boards_paper_text_format_move (self->record->rules, before, node, TRUE);
  g_autofree char *caption = NULL;
  BoardsPosition after = *before;

  if (in_variation)
    /* Translators: under a printed diagram. %s is a move with its number. */
    caption = g_strdup_printf (_ ("Variation: position after %s"), move);
  else
    /* Translators: under a printed diagram. %s is a move with its number. */
    caption = g_strdup_printf (_ ("Position after %s"), move);

  boards_rules_apply (self->record->rules, &after, &node->move);
  put_diagram (self, node, &after, caption);
}

/* A variation that ends with a diagram is closed before that. */
static void
close_bracket (Writer *self)
{
  BoardsBlock **block = (BoardsBlock **) &self->blocks->pdata[self->blocks->len - 1];

  while ((*block)->kind != BOARDS_BLOCK_VARIATION)
    block--;
  g_string_append_c ((*block)->text, ')');
  self->follows_move = FALSE;
}

/* The file readers limit how deeply variations nest, and so how deep this goes. */
static void
put_variation (Writer *self, const BoardsNode *first, BoardsPosition position)
{
  self->follows_move = FALSE;

  for (const BoardsNode *node = first; node != NULL; node = node->next)
    {
      const BoardsPosition before = position;

      put_note (self, BOARDS_BLOCK_VARIATION, node->preface);
      put_move (self, BOARDS_BLOCK_VARIATION, node, &position);
      put_note (self, BOARDS_BLOCK_VARIATION, node->comment);
      if (is_drawn_on (self, node))
        put_diagram_after (self, node, &before, TRUE);

      for (const BoardsNode *other = node != first ? node->alternative : NULL; other != NULL;
           other = other->alternative)
        {
          self->opens_bracket = TRUE;
          put_variation (self, other, before);
          close_bracket (self);
        }
    }
}

static void
put_result (Writer *self)
{
  g_autofree char *result = boards_paper_text_format_result (self->record);

  boards_blocks_add (self->blocks, BOARDS_BLOCK_MOVES, result);
}

static void
put_main_move (Writer *self, const BoardsNode *node, BoardsPosition *position)
{
  const BoardsPosition before = *position;
  const BoardsNode *variation = self->style->notes ? node->alternative : NULL;
  g_autofree char *note = dup_note (self, node->comment);

  put_note (self, BOARDS_BLOCK_TEXT, node->preface);
  put_move (self, BOARDS_BLOCK_MOVES, node, position);
  if (node->next == NULL)
    put_result (self);
  else if (is_drawn_on (self, node) ||
           (note != NULL && self->style->diagrams == BOARDS_DIAGRAMS_AT_COMMENTS))
    put_diagram_after (self, node, &before, FALSE);

  /* The last comment tells how the game ended, so it stays with the result. */
  put (self, BOARDS_BLOCK_TEXT, note, FALSE);
  if (node->next == NULL)
    put_diagram_after (self, node, &before, FALSE);

  for (; variation != NULL; variation = variation->alternative)
    {
      boards_blocks_begin (self->blocks, BOARDS_BLOCK_VARIATION);
      put_variation (self, variation, before);
      self->follows_move = FALSE;
    }
}

static void
add_heading (GPtrArray *blocks, const BoardsRecord *record)
{
  g_autofree char *players = boards_paper_text_name_players (record);
  g_autofree char *occasion = boards_paper_text_describe_occasion (record);
  g_autofree char *details = boards_paper_text_describe_details (record);

  boards_blocks_add (blocks, BOARDS_BLOCK_TITLE,
                     players != NULL ? players : _ (boards_rules_get_info (record->rules)->name));
  boards_blocks_add (blocks, BOARDS_BLOCK_SUBTITLE, occasion);
  boards_blocks_add (blocks, BOARDS_BLOCK_SUBTITLE, details);
  boards_blocks_begin (blocks, BOARDS_BLOCK_RULE);
}

void
boards_paper_add_game (BoardsPaper *paper, const BoardsRecord *record, const BoardsGameStyle *style)
{
  BoardsSection *section = boards_paper_add_section (paper, N_COLUMNS);
  const BoardsNode *root = record->root;
  Writer self = { record, style, section->body };
  BoardsPosition position = record->start;

  add_heading (section->header, record);
  if (!boards_record_has_usual_start (record) || root->next == NULL || is_drawn_on (&self, root))
    put_diagram (&self, root, &position,
                 _ (boards_rules_get_info (record->rules)->turn_texts[position.turn]));
  put_note (&self, BOARDS_BLOCK_TEXT, root->comment);

  for (const BoardsNode *node = root->next; node != NULL; node = node->next)
    put_main_move (&self, node, &position);
  if (root->next == NULL)
    put_result (&self);
}
