/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-review-notes.h"

#include <glib/gi18n-lib.h>

#include "boards-advice.h"
#include "boards-comment.h"
#include "boards-glyphs.h"
#include "boards-review-text.h"
#include "boards-stored-review.h"
#include "boards-text.h"

/* These commands tell a review's notes from a person's, also in a file. The first has a checksum of
 * the comment or the variation that it stands in, and the second has the mark that was given. */
#define TEXT_COMMAND "review"
#define MARK_COMMAND "reviewmark"

/* A file may break a comment's lines elsewhere, so spaces do not count. */
static void
append_without_spaces (GString *out, const char *text)
{
  for (const char *p = text; p != NULL && *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      g_string_append_c (out, *p);
}

/* Of the text of `comment`, and of a variation from `first` on, which may be NULL. */
static char *
make_checksum (const char *comment, const BoardsNode *first)
{
  g_autofree char *text = boards_comment_dup_text (comment);
  g_autoptr (GString) all = g_string_new (NULL);

  append_without_spaces (all, text);
  for (const BoardsNode *node = first; node != NULL; node = node->next)
    {
      g_string_append_printf (all, "%u-%u", boards_path_first (&node->move.path),
                              boards_path_last (&node->move.path));
      append_without_spaces (all, node->marks);
      append_without_spaces (all, node->comment);
      if (node != first)
        {
          append_without_spaces (all, node->preface);
          append_without_spaces (all, node->alternative != NULL ? "(" : NULL);
        }
    }

  return g_strdup_printf ("%08x", g_str_hash (all->str));
}

static void
add_checksum (char **comment, const BoardsNode *first)
{
  g_autofree char *checksum = make_checksum (*comment, first);

  boards_comment_set_command (comment, TEXT_COMMAND, checksum);
}

static gboolean
has_checksum (const char *comment, const BoardsNode *first)
{
  g_autofree char *written = boards_comment_dup_command (comment, TEXT_COMMAND);
  g_autofree char *checksum = written != NULL ? make_checksum (comment, first) : NULL;

  return written != NULL && g_str_equal (written, checksum);
}

gboolean
boards_node_has_review_comment (const BoardsNode *node)
{
  return has_checksum (node->comment, NULL);
}

static void
remove_variation (BoardsEdit *edit, BoardsNode *first)
{
  for (const BoardsNode *node = first; node != NULL; node = node->next)
    if (node == edit->after)
      edit->after = first->parent;

  boards_edit_remove (edit, first);
}

static void
remove_notes (BoardsEdit *edit, BoardsNode *node)
{
  g_autofree char *mark = boards_comment_dup_command (node->comment, MARK_COMMAND);
  const BoardsGlyph *glyph = boards_glyph_find (node->marks, BOARDS_GLYPH_MARK);
  gboolean has_text = boards_node_has_review_comment (node);

  if (glyph != NULL && g_strcmp0 (glyph->text, mark) == 0)
    boards_edit_set_text (edit, &node->marks,
                          boards_glyph_replace (node->marks, BOARDS_GLYPH_MARK, ""));

  if (mark != NULL || has_text)
    {
      char *comment = g_strdup (node->comment);

      if (has_text)
        boards_comment_set_text (&comment, NULL);
      boards_comment_set_command (&comment, TEXT_COMMAND, NULL);
      boards_comment_set_command (&comment, MARK_COMMAND, NULL);
      boards_edit_set_text (edit, &node->comment, comment);
    }

  for (BoardsNode *first = node->alternative, *next; first != NULL; first = next)
    {
      next = first->alternative;
      if (has_checksum (first->preface, first))
        remove_variation (edit, first);
    }
}

/* The variation takes the place of `node`. */
static void
add_variation (BoardsEdit *edit,
               BoardsNode *node,
               const BoardsPosition *position,
               const BoardsLine *line,
               const char *preface)
{
  g_autofree char *score = boards_advice_format_score (edit->record->rules, position, line);
  BoardsNode *first = boards_node_new (node->parent, &line->moves[0]);
  BoardsNode *last = first;

  for (guint i = 1; i < line->n_moves; i++)
    last = boards_node_add (last, &line->moves[i]);

  /* An exact result counts its moves from the first. */
  boards_comment_set_text (
      boards_line_get_verdict (line) != BOARDS_VERDICT_UNKNOWN ? &first->comment : &last->comment,
      score);
  boards_comment_set_text (&first->preface, preface);
  add_checksum (&first->preface, first);
  boards_edit_insert (edit, first, G_MAXUINT);
}

static const char *
get_mark (const BoardsMistake *mistake, gboolean is_losing)
{
  if (mistake->severity == BOARDS_SEVERITY_GRAVE)
    return "??";
  return mistake->severity == BOARDS_SEVERITY_MISTAKE || is_losing ? "?" : "?!";
}

static void
add_notes (const BoardsReview *self,
           BoardsEdit *edit,
           BoardsNode *node,
           const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self, mistake->ply);
  gboolean is_losing = mistake == boards_review_get_losing_move (self);
  const char *mark = get_mark (mistake, is_losing);
  g_autofree char *loss = is_losing ? boards_review_describe_loss (self) : NULL;
  g_autofree char *reason = boards_review_explain_mistake (self, mistake);
  g_autofree char *own_text = boards_comment_dup_text (node->comment);
  g_autoptr (GString) text = g_string_new (loss);
  char *comment = g_strdup (node->comment);

  if (boards_glyph_find (node->marks, BOARDS_GLYPH_MARK) == NULL)
    {
      boards_edit_set_text (edit, &node->marks,
                            boards_glyph_replace (node->marks, BOARDS_GLYPH_MARK, mark));
      boards_comment_set_command (&comment, MARK_COMMAND, mark);
    }

  /* Where the move has a comment of its own, the reason goes before the first variation. */
  boards_text_append_sentence (text, reason);
  if (own_text == NULL)
    {
      boards_comment_set_text (&comment, text->str);
      add_checksum (&comment, NULL);
      g_string_truncate (text, 0);
    }
  boards_edit_set_text (edit, &node->comment, comment);

  /* Translators: the moves of a variation follow. */
  boards_text_append_item (text, " ", _ ("The better line:"));
  add_variation (edit, node, position, &mistake->better, text->str);
  /* Translators: the moves of a variation follow. They show how a mistake is punished. */
  add_variation (edit, node, position, &mistake->played, _ ("What the mistake leads to:"));
}

/* What no move's comment says goes before the game, unless that has a comment of its own. */
static void
add_verdict (const BoardsReview *self, BoardsEdit *edit)
{
  BoardsNode *root = edit->record->root;
  g_autofree char *own_text = boards_comment_dup_text (root->comment);
  g_autofree char *verdict = NULL;
  char *comment;

  if (own_text != NULL || boards_review_get_losing_move (self) != NULL)
    return;

  verdict = boards_review_describe_verdict (self);
  comment = g_strdup (root->comment);
  boards_comment_set_text (&comment, verdict);
  add_checksum (&comment, NULL);
  boards_edit_set_text (edit, &root->comment, comment);
}

void
boards_review_write_notes (const BoardsReview *self, BoardsEdit *edit)
{
  guint ply = 0;

  remove_notes (edit, edit->record->root);
  add_verdict (self, edit);
  for (BoardsNode *node = edit->record->root->next; node != NULL; node = node->next, ply++)
    {
      const BoardsMistake *mistake = boards_review_find_mistake (self, (int) ply, TRUE);

      remove_notes (edit, node);
      if (mistake != NULL && mistake->ply == ply)
        add_notes (self, edit, node, mistake);
    }
  boards_review_store (self, edit);
}
