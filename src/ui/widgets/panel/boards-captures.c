/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-captures.h"

#include <glib/gi18n.h>

#include "boards-drawing.h"
#include "boards-speech.h"
#include "boards-widgets.h"

#define PIECE_SIZE 24
#define STEP 17
#define MIN_STEP 3

struct _BoardsCaptures
{
  GtkWidget parent_instance;

  int count;
};

G_DEFINE_FINAL_TYPE (BoardsCaptures, boards_captures, GTK_TYPE_WIDGET)

static void
boards_captures_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  int n_steps =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (BOARDS_CAPTURES (widget)->count - 1, 0) : 0;

  *minimum = PIECE_SIZE + n_steps * MIN_STEP;
  *natural = PIECE_SIZE + n_steps * STEP;
}

static void
boards_captures_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int step = MIN (STEP, (width - PIECE_SIZE) / MAX (BOARDS_CAPTURES (widget)->count - 1, 1));
  int x = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? width - PIECE_SIZE - x : x, 0, PIECE_SIZE, height },
          -1);
      x += step;
    }
}

static void
boards_captures_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_captures_parent_class)->dispose (object);
}

static void
boards_captures_class_init (BoardsCapturesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_captures_dispose;
  widget_class->measure = boards_captures_measure;
  widget_class->size_allocate = boards_captures_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "captures");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
boards_captures_init (BoardsCaptures *self)
{
}

/* Shows a piece in `drawing`, or in a new one if that is NULL. Returns the drawing after it. */
static GtkWidget *
show_piece (BoardsCaptures *self, GtkWidget *drawing, BoardsRules *rules, BoardsPiece piece)
{
  g_autofree char *art = boards_art_name_piece (rules, piece);

  if (drawing == NULL)
    {
      drawing = boards_drawing_new (NULL, PIECE_SIZE);
      gtk_widget_set_parent (drawing, GTK_WIDGET (self));
    }

  boards_drawing_set_art (BOARDS_DRAWING (drawing), art);
  self->count++;
  return gtk_widget_get_next_sibling (drawing);
}

void
boards_captures_show (BoardsCaptures *self, BoardsGame *game, BoardsSide side)
{
  g_autofree char *name = NULL;
  GtkWidget *unused;

  g_return_if_fail (BOARDS_IS_CAPTURES (self) && BOARDS_IS_GAME (game));

  self->count = 0;
  unused = gtk_widget_get_first_child (GTK_WIDGET (self));
  for (guint i = 0; i < boards_game_get_ply (game); i++)
    {
      g_autoptr (BoardsPly) ply = g_list_model_get_item (G_LIST_MODEL (game), i);
      const BoardsPosition *before = boards_ply_get_position_before (ply);
      const BoardsMove *move = boards_ply_get_move (ply);

      for (guint j = 0; before->turn == side && j < move->n_captured; j++)
        unused = show_piece (self, unused, boards_game_get_rules (game),
                             before->squares[move->captured[j]]);
    }

  while (unused != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (unused);

      gtk_widget_unparent (unused);
      unused = next;
    }

  name = g_strdup_printf (ngettext ("%d piece captured", "%d pieces captured", self->count),
                          self->count);
  boards_set_accessible_name (GTK_WIDGET (self), name);
  gtk_widget_set_visible (GTK_WIDGET (self), self->count > 0);
}
