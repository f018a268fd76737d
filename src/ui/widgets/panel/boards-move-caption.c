/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move-caption.h"

#include "boards-comment.h"
#include "boards-glyphs.h"
#include "boards-text.h"
#include "boards-widgets.h"

/* More than a screen holds. A label is slow to lay out a very long text. */
#define MAX_COMMENT_CHARS 1000

struct _BoardsMoveCaption
{
  GtkBox parent_instance;

  GtkLabel *move;
  GtkLabel *comment;
};

G_DEFINE_FINAL_TYPE (BoardsMoveCaption, boards_move_caption, GTK_TYPE_BOX)

/* "12. 22-18!" or "12… 10-14", as in the move list */
static char *
format_move (BoardsGame *game, BoardsPly *ply)
{
  const BoardsPosition *before = boards_ply_get_position_before (ply);
  g_autofree char *signs = boards_glyphs_format (boards_game_get_node (game)->marks);
  BoardsRules *rules = boards_game_get_rules (game);
  g_autofree char *move =
      boards_rules_format_move (rules, before, boards_ply_get_move (ply), BOARDS_NOTATION_DISPLAY);

  return g_strdup_printf ("%u%s %s%s", before->move_number,
                          before->turn == boards_game_get_history (game)->turn ? "." : "…", move,
                          signs);
}

static char *
dup_comment (BoardsGame *game)
{
  const BoardsNode *node = boards_game_get_node (game);
  g_autofree char *preface = boards_comment_dup_text (node->preface);
  g_autofree char *comment = boards_comment_dup_text (node->comment);
  g_autoptr (GString) text = g_string_new (preface);
  g_autofree char *start = NULL;

  boards_text_append_item (text, " ", comment);
  if (g_utf8_strlen (text->str, -1) <= MAX_COMMENT_CHARS)
    return g_strdup (text->str);

  start = g_utf8_substring (text->str, 0, MAX_COMMENT_CHARS);
  return g_strconcat (start, "…", NULL);
}

static void
boards_move_caption_class_init (BoardsMoveCaptionClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "movecaption");
}

static GtkLabel *
add_label (BoardsMoveCaption *self, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
boards_move_caption_init (BoardsMoveCaption *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->move = add_label (self, "move");
  self->comment = add_label (self, "comment");
}

void
boards_move_caption_show (BoardsMoveCaption *self, BoardsGame *game)
{
  BoardsPly *ply;
  g_autofree char *move = NULL;
  g_autofree char *comment = NULL;

  g_return_if_fail (BOARDS_IS_MOVE_CAPTION (self) && BOARDS_IS_GAME (game));

  ply = boards_game_get_last_ply (game);
  move = ply != NULL ? format_move (game, ply) : NULL;
  comment = dup_comment (game);
  boards_label_show_text (self->move, move);
  boards_label_show_text (self->comment, comment);
}
