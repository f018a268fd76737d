/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-shape-input.h"

#include "boards-keys.h"
#include "boards-touch.h"

struct _BoardsShapeInput
{
  GObject parent_instance;

  BoardsPlayableBoard *board;
  BoardsAnnotationModel *model;
  gboolean dragging;
  BoardsShape shape; /* Its end is BOARDS_NO_SQUARE while the pointer is off the board */
};

G_DEFINE_FINAL_TYPE (BoardsShapeInput, boards_shape_input, G_TYPE_OBJECT)

static BoardsSquare
pick (BoardsShapeInput *self, double x, double y)
{
  return boards_layout_pick (
      boards_board_get_layout (boards_playable_board_get_board (self->board)), x, y);
}

static BoardsShapeColor
choose_color (GdkModifierType state, BoardsShapeColor usual)
{
  gboolean shift = (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;

  if (state & GDK_ALT_MASK)
    return shift ? BOARDS_SHAPE_YELLOW : BOARDS_SHAPE_BLUE;
  return shift ? BOARDS_SHAPE_RED : usual;
}

static void
on_drag_begin (BoardsShapeInput *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  BoardsSquare square = pick (self, x, y);
  gboolean drawing;
  guint color;

  g_object_get (self->model, "drawing", &drawing, "color", &color, NULL);
  self->dragging = square != BOARDS_NO_SQUARE &&
                   (button == GDK_BUTTON_SECONDARY || (drawing && button == GDK_BUTTON_PRIMARY));
  gtk_gesture_set_state (gesture,
                         self->dragging ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (!self->dragging)
    return;

  boards_touch_prevent_scrolling (GTK_WIDGET (self->board));
  boards_board_finish_animations (boards_playable_board_get_board (self->board));
  self->shape = (BoardsShape){ square, square, choose_color (state, color) };
  boards_annotation_model_preview_shape (self->model, &self->shape);
}

static void
on_drag_update (BoardsShapeInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (!self->dragging || !gtk_gesture_drag_get_start_point (gesture, &x, &y) ||
      pick (self, x + dx, y + dy) == self->shape.to)
    return;

  self->shape.to = pick (self, x + dx, y + dy);
  boards_annotation_model_preview_shape (self->model,
                                         self->shape.to != BOARDS_NO_SQUARE ? &self->shape : NULL);
}

static void
on_drag_end (BoardsShapeInput *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (self->dragging && self->shape.to != BOARDS_NO_SQUARE)
    boards_annotation_model_toggle_shape (self->model, &self->shape);
  self->dragging = FALSE;
}

static void
on_drag_cancel (BoardsShapeInput *self)
{
  if (self->dragging)
    boards_annotation_model_preview_shape (self->model, NULL);
  self->dragging = FALSE;
}

static gboolean
on_escape (BoardsShapeInput *self)
{
  self->dragging = FALSE;
  return boards_annotation_model_cancel (self->model);
}

static void
draw_at_cursor (gpointer data)
{
  BoardsShapeInput *self = data;

  boards_annotation_model_draw_at (self->model, boards_playable_board_get_cursor (self->board));
}

static void
next_color (gpointer data)
{
  boards_annotation_model_next_color (BOARDS_SHAPE_INPUT (data)->model);
}

static void
boards_shape_input_finalize (GObject *object)
{
  BoardsShapeInput *self = BOARDS_SHAPE_INPUT (object);

  g_object_unref (self->board);
  g_object_unref (self->model);

  G_OBJECT_CLASS (boards_shape_input_parent_class)->finalize (object);
}

static void
boards_shape_input_class_init (BoardsShapeInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_shape_input_finalize;
}

static void
boards_shape_input_init (BoardsShapeInput *self)
{
}

BoardsShapeInput *
boards_shape_input_new (BoardsPlayableBoard *board, BoardsAnnotationModel *model)
{
  static const BoardsKey keys[] = {
    { "g", draw_at_cursor },
    { "<Shift>g", next_color },
  };
  BoardsShapeInput *self = g_object_new (BOARDS_TYPE_SHAPE_INPUT, NULL);
  /* It comes before the board's own gesture, which moves the pieces. */
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, "propagation-phase",
                                           GTK_PHASE_CAPTURE, NULL);

  self->board = g_object_ref (board);
  self->model = g_object_ref (model);

  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_drag_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (on_drag_end), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "cancel", G_CALLBACK (on_drag_cancel), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (board), drag);
  g_signal_connect_object (board, "cancel", G_CALLBACK (on_escape), self, G_CONNECT_SWAPPED);
  boards_keys_add (GTK_WIDGET (board), keys, G_N_ELEMENTS (keys), G_OBJECT (self));

  return self;
}
