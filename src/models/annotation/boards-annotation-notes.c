/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The commands of BoardsAnnotationModel that change comments, marks and shapes. */

#include "config.h"

#include "boards-annotation-model-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_MARK_LENGTH 2

/* Comments */

static char **
get_comment_field (BoardsAnnotationModel *self)
{
  BoardsNode *node = boards_annotation_model_get_node (self);

  return self->preface ? &node->preface : &node->comment;
}

char *
boards_annotation_model_dup_comment (BoardsAnnotationModel *self)
{
  char *text = boards_comment_dup_text (*get_comment_field (self));

  return text != NULL ? text : g_strdup ("");
}

void
boards_annotation_model_set_comment (BoardsAnnotationModel *self, const char *text)
{
  g_autofree char *shown = boards_annotation_model_dup_comment (self);
  gboolean typing = self->typing;
  BoardsEdit *edit;
  char *comment;

  if (g_strcmp0 (shown, text) == 0)
    return;

  comment = g_strdup (*get_comment_field (self));
  boards_comment_set_text (&comment, text);
  edit = boards_annotation_model_begin (self, N_ ("Comment"));
  boards_edit_set_text (edit, get_comment_field (self), comment);
  self->typing = typing;
  if (boards_annotation_model_commit (self, edit, NULL))
    self->typing = TRUE;
}

void
boards_annotation_model_finish_comment (BoardsAnnotationModel *self)
{
  if (self->typing)
    boards_page_model_speak (self->page, _ ("The comment was changed."));
  self->typing = FALSE;
}

/* Marks */

const char *
boards_annotation_model_get_glyph (BoardsAnnotationModel *self, BoardsGlyphKind kind)
{
  const BoardsGlyph *glyph =
      boards_glyph_find (boards_annotation_model_get_node (self)->marks, kind);

  return glyph != NULL ? glyph->text : "";
}

void
boards_annotation_model_set_glyph (BoardsAnnotationModel *self,
                                   BoardsGlyphKind kind,
                                   const char *text)
{
  const BoardsGlyph *glyph = boards_glyph_find (text, kind);
  BoardsNode *node = boards_annotation_model_get_node (self);
  gboolean is_mark = kind == BOARDS_GLYPH_MARK;
  const char *none = is_mark ? N_ ("No Mark") : N_ ("No Evaluation");
  const char *name = glyph != NULL
                         ? boards_glyph_get_name (glyph, boards_page_model_get_rules (self->page))
                         : none;
  BoardsEdit *edit;

  if (!boards_annotation_model_check_move (self))
    return;

  edit = boards_annotation_model_begin (self, name);
  boards_edit_set_text (edit, &node->marks,
                        boards_glyph_replace (node->marks, kind, glyph != NULL ? glyph->text : ""));
  if (boards_annotation_model_commit (self, edit, NULL))
    boards_page_model_speak (self->page, _ (name));
}

void
boards_annotation_model_type_mark (BoardsAnnotationModel *self, char sign)
{
  const char *old = boards_annotation_model_get_glyph (self, BOARDS_GLYPH_MARK);
  g_autofree char *longer = g_strdup_printf ("%s%c", old, sign);

  boards_annotation_model_set_glyph (self, BOARDS_GLYPH_MARK,
                                     strlen (longer) <= MAX_MARK_LENGTH ? longer : "");
}

/* Shapes */

static BoardsRules *
get_rules (BoardsAnnotationModel *self)
{
  return boards_page_model_get_rules (self->page);
}

static GArray *
dup_shapes (BoardsAnnotationModel *self)
{
  return boards_comment_dup_shapes (boards_annotation_model_get_node (self)->comment,
                                    get_rules (self));
}

static gboolean
set_shapes (BoardsAnnotationModel *self, const BoardsShape *shapes, guint count, const char *name)
{
  BoardsNode *node = boards_annotation_model_get_node (self);
  BoardsEdit *edit = boards_annotation_model_begin (self, name);
  char *comment = g_strdup (node->comment);

  boards_comment_set_shapes (&comment, get_rules (self), shapes, count);
  boards_edit_set_text (edit, &node->comment, comment);
  return boards_annotation_model_commit (self, edit, NULL);
}

/* A file can name only the squares that are played on. */
static gboolean
can_draw (BoardsAnnotationModel *self, const BoardsShape *shape)
{
  return boards_rules_get_square_name (get_rules (self), shape->from) != NULL &&
         boards_rules_get_square_name (get_rules (self), shape->to) != NULL;
}

static gboolean
check_shape (BoardsAnnotationModel *self, const BoardsShape *shape)
{
  if (can_draw (self, shape))
    return TRUE;

  boards_board_model_say (self->page, _ ("Arrows and rings go only on the dark squares."));
  return FALSE;
}

gboolean
boards_annotation_model_has_shapes (BoardsAnnotationModel *self)
{
  g_autoptr (GArray) shapes = dup_shapes (self);

  return shapes->len > 0;
}

void
boards_annotation_model_add_marks (BoardsAnnotationModel *self, BoardsMarks *marks)
{
  boards_marks_add_comment (marks, get_rules (self),
                            boards_annotation_model_get_node (self)->comment);
  if (self->has_draft)
    boards_marks_add_shape (marks, &self->draft);
  if (self->replaced != NULL)
    boards_marks_add_arrow (marks, &self->replaced->move.path, BOARDS_ARROW_REFUSED);
}

void
boards_annotation_model_preview_shape (BoardsAnnotationModel *self, const BoardsShape *shape)
{
  self->has_draft = shape != NULL && can_draw (self, shape);
  if (self->has_draft)
    self->draft = *shape;
  boards_page_model_update (self->page);
}

void
boards_annotation_model_toggle_shape (BoardsAnnotationModel *self, const BoardsShape *shape)
{
  g_autoptr (GArray) shapes = dup_shapes (self);
  g_autofree char *sentence = NULL;
  gboolean erases = FALSE;

  boards_annotation_model_preview_shape (self, NULL);
  if (!check_shape (self, shape))
    return;

  for (guint i = shapes->len; i > 0; i--)
    {
      const BoardsShape *old = &g_array_index (shapes, BoardsShape, i - 1);

      if (old->from == shape->from && old->to == shape->to)
        {
          erases = erases || old->color == shape->color;
          g_array_remove_index (shapes, i - 1);
        }
    }

  if (!erases && shapes->len >= BOARDS_MAX_SHAPES)
    {
      boards_board_model_say (self->page, _ ("There is no room for more drawings at this move."));
      return;
    }

  if (!erases)
    g_array_append_vals (shapes, shape, 1);
  sentence = erases ? g_strdup (_ ("The drawing was erased."))
                    : boards_describe_shape (get_rules (self), shape);
  if (set_shapes (self, (BoardsShape *) (gpointer) shapes->data, shapes->len,
                  N_ ("Arrows and Rings")))
    boards_page_model_speak (self->page, sentence);
}

void
boards_annotation_model_draw_at (BoardsAnnotationModel *self, BoardsSquare square)
{
  const BoardsShape shape = { self->has_draft ? self->draft.from : square, square, self->color };

  if (!check_shape (self, &shape))
    return;

  if (self->has_draft)
    boards_annotation_model_toggle_shape (self, &shape);
  else
    {
      boards_annotation_model_preview_shape (self, &shape);
      boards_page_model_speak (self->page,
                               _ ("Press G again: here for a ring, or elsewhere for an arrow."));
    }
}

void
boards_annotation_model_erase_shapes (BoardsAnnotationModel *self)
{
  if (boards_annotation_model_has_shapes (self) &&
      set_shapes (self, NULL, 0, N_ ("Erase the Drawings")))
    boards_page_model_speak (self->page, _ ("The drawings of this move were erased."));
}

const char *
boards_name_shape_color (BoardsShapeColor color)
{
  static const char *const names[] = {
    /* Translators: this and the next three are the kinds of arrow that a user can draw. */
    [BOARDS_SHAPE_GREEN] = N_ ("Green, Solid"),
    [BOARDS_SHAPE_RED] = N_ ("Red, Dashed"),
    [BOARDS_SHAPE_YELLOW] = N_ ("Yellow, Dotted"),
    [BOARDS_SHAPE_BLUE] = N_ ("Blue, Double"),
  };

  return _ (names[color]);
}

void
boards_annotation_model_set_color (BoardsAnnotationModel *self, BoardsShapeColor color)
{
  self->color = self->draft.color = color;
  boards_page_model_update (self->page);
  boards_board_model_say (self->page, boards_name_shape_color (color));
}

void
boards_annotation_model_next_color (BoardsAnnotationModel *self)
{
  boards_annotation_model_set_color (self, (self->color + 1) % (BOARDS_SHAPE_BLUE + 1));
}

void
boards_annotation_model_set_drawing (BoardsAnnotationModel *self, gboolean drawing)
{
  self->drawing = drawing;
  if (drawing)
    boards_board_model_say (self->page, _ ("Drag for an arrow. Tap a square for a ring."));
  else
    {
      boards_board_model_set_message (BOARDS_BOARD_MODEL (self->page), NULL);
      boards_page_model_speak (self->page, _ ("You can move the pieces again."));
    }
}
