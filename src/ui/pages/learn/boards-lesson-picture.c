/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-lesson-picture.h"

#include <adwaita.h>
#include <math.h>

#include "boards-goal-marks.h"
#include "boards-painter.h"
#include "boards-settings.h"

#define MIN_SQUARES 4

struct _BoardsLessonPicture
{
  GtkWidget parent_instance;

  BoardsRules *rules;
  BoardsPosition position;
  BoardsMarks marks;

  /* The part of the board that is shown, in squares */
  int column, row, span;
};

G_DEFINE_FINAL_TYPE (BoardsLessonPicture, boards_lesson_picture, GTK_TYPE_WIDGET)

static void
boards_lesson_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BoardsLessonPicture *self = BOARDS_LESSON_PICTURE (widget);
  const BoardsCanvas canvas = { snapshot, NULL, gtk_widget_get_pango_context (widget),
                                gtk_widget_get_scale_factor (widget) };
  int size = MAX (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  BoardsLayout layout = { .rules = self->rules, .theme = boards_theme_get_current () };
  float excess;

  /* Whole pixels keep the edges sharp. What is left over is cut off on both sides. */
  layout.square = ceilf ((float) size / (float) self->span);
  excess = floorf ((layout.square * (float) self->span - (float) size) / 2);
  layout.x = -layout.square * (float) self->column - excess;
  layout.y = -layout.square * (float) self->row - excess;

  boards_paint_squares (&canvas, &layout);
  boards_paint_position (&canvas, &layout, &self->position, &self->marks);
}

static GtkSizeRequestMode
boards_lesson_picture_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_lesson_picture_measure (GtkWidget *widget,
                               GtkOrientation orientation,
                               int for_size,
                               int *minimum,
                               int *natural,
                               int *minimum_baseline,
                               int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX (for_size, 0) : 0;
}

static void
boards_lesson_picture_class_init (BoardsLessonPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = boards_lesson_picture_snapshot;
  widget_class->get_request_mode = boards_lesson_picture_get_request_mode;
  widget_class->measure = boards_lesson_picture_measure;

  gtk_widget_class_set_css_name (widget_class, "lessonpicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
boards_lesson_picture_init (BoardsLessonPicture *self)
{
  GCallback redraw = G_CALLBACK (gtk_widget_queue_draw);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (boards_settings_get (), "changed::board-theme", redraw, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", redraw, self,
                           G_CONNECT_SWAPPED);
}

/* Frames the smallest square part of the board that holds these squares and every piece. */
static void
frame (BoardsLessonPicture *self, BoardsSquareSet squares)
{
  int left = BOARDS_SIZE, top = BOARDS_SIZE, right = 0, bottom = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (boards_square_set_has (squares, square) ||
        self->position.squares[square] != BOARDS_NO_PIECE)
      {
        int column = (int) boards_square_column (square), row = (int) boards_square_row (square);

        left = MIN (left, column);
        top = MIN (top, row);
        right = MAX (right, column + 1);
        bottom = MAX (bottom, row + 1);
      }

  self->span = MAX (right - left, bottom - top);
  self->span = MAX (self->span, MIN_SQUARES);
  self->column = CLAMP ((left + right - self->span) / 2, 0, BOARDS_SIZE - self->span);
  self->row = CLAMP ((top + bottom - self->span) / 2, 0, BOARDS_SIZE - self->span);
}

GtkWidget *
boards_lesson_picture_new (BoardsRules *rules, const BoardsLesson *lesson)
{
  g_autoptr (BoardsAttempt) attempt = boards_attempt_new (rules, &lesson->steps[0], NULL);
  const BoardsMove *move;
  BoardsLessonPicture *self;

  g_return_val_if_fail (attempt != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_LESSON_PICTURE, NULL);
  self->rules = rules;
  self->position = boards_attempt_get_puzzle (attempt)->start;
  move = &boards_attempt_get_remaining (attempt)->moves[0];
  boards_marks_add_goal (&self->marks, attempt);
  boards_marks_add_arrow (&self->marks, &move->path, BOARDS_ARROW_MOVE);
  frame (self, boards_find_landings (move) | self->marks.squares[BOARDS_MARK_STAR] |
                   self->marks.squares[BOARDS_MARK_EXIT]);

  return GTK_WIDGET (self);
}
