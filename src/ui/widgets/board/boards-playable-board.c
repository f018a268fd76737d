/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-playable-board.h"

#include <glib/gi18n.h>

#include "boards-cell.h"
#include "boards-input-mode.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-touch.h"
#include "boards-widgets.h"
#include "boards-wording.h"

/* A press that moves less than this, in squares, is still a click. Children often move a little. */
#define DRAG_THRESHOLD 0.15

struct _BoardsPlayableBoard
{
  GtkWidget parent_instance;

  BoardsBoard *board;
  GtkWidget *rows[BOARDS_SIZE];
  GtkWidget *cells[BOARDS_N_SQUARES]; /* As they lie on the screen */

  BoardsSquare cursor;
  gboolean has_focus;

  GtkGesture *drag;
  GdkEventSequence *finger; /* The one touch that the gesture sees */
  BoardsSquare pressed;
  gboolean lift_asked;
  gboolean dragging;
};

enum
{
  CHOOSE,
  LIFT,
  DROP,
  CANCEL,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsPlayableBoard, boards_playable_board, GTK_TYPE_WIDGET)

static const BoardsLayout *
get_layout (BoardsPlayableBoard *self)
{
  return boards_board_get_layout (self->board);
}

static GtkWidget *
get_cursor_cell (BoardsPlayableBoard *self)
{
  return self->cells[boards_layout_turn (get_layout (self), self->cursor)];
}

static void
show_cursor (BoardsPlayableBoard *self)
{
  gboolean shown =
      self->has_focus && boards_input_mode_get_keyboard (boards_input_mode_get_default ());

  boards_board_set_cursor_square (self->board, shown ? self->cursor : BOARDS_NO_SQUARE);
}

static void
update_names (BoardsPlayableBoard *self)
{
  const BoardsLayout *layout = get_layout (self);

  if (layout->rules == NULL)
    return;

  boards_set_accessible_name (GTK_WIDGET (self), boards_name_board (layout->rules));
  for (BoardsSquare place = 0; place < BOARDS_N_SQUARES; place++)
    {
      g_autofree char *name = boards_describe_square (
          layout->rules, boards_board_get_position (self->board),
          boards_board_get_marks (self->board), boards_layout_turn (layout, place));

      boards_cell_set_name (BOARDS_CELL (self->cells[place]), name);
    }
}

static void
follow_flip (BoardsPlayableBoard *self)
{
  boards_playable_board_set_cursor (self, self->cursor);
}

static BoardsSquare
get_square_of_cell (BoardsPlayableBoard *self, GtkWidget *cell)
{
  for (BoardsSquare place = 0; place < BOARDS_N_SQUARES; place++)
    if (self->cells[place] == cell)
      return boards_layout_turn (get_layout (self), place);

  g_return_val_if_reached (0);
}

static void
on_cell_activate (BoardsPlayableBoard *self, GtkWidget *cell)
{
  boards_board_finish_animations (self->board);
  boards_playable_board_set_cursor (self, get_square_of_cell (self, cell));
  g_signal_emit (self, signals[CHOOSE], 0, (guint) self->cursor);
}

/* Something other than the board's keys may give a cell the focus. */
static void
on_cell_focused (BoardsPlayableBoard *self, GtkEventController *controller)
{
  self->cursor = get_square_of_cell (self, gtk_event_controller_get_widget (controller));
  show_cursor (self);
}

static void
on_focus_changed (BoardsPlayableBoard *self, GParamSpec *pspec, GtkEventControllerFocus *controller)
{
  self->has_focus = gtk_event_controller_focus_contains_focus (controller);
  show_cursor (self);
}

/* Keyboard */

static void
finish_animations (BoardsPlayableBoard *self)
{
  boards_board_finish_animations (self->board);
}

/* The arguments are a direction on the screen, and how many squares to go at most. */
static gboolean
move_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsPlayableBoard *self = BOARDS_PLAYABLE_BOARD (widget);
  BoardsSquare place = boards_layout_turn (get_layout (self), self->cursor);
  int columns, rows, n_steps;

  g_variant_get (arguments, "(iii)", &columns, &rows, &n_steps);
  if (boards_square_step (place, columns, rows) == BOARDS_NO_SQUARE)
    boards_speak (widget, _ ("The board ends here."));
  for (; n_steps > 0 && boards_square_step (place, columns, rows) != BOARDS_NO_SQUARE; n_steps--)
    place = boards_square_step (place, columns, rows);

  finish_animations (self);
  boards_playable_board_set_cursor (self, boards_layout_turn (get_layout (self), place));
  boards_playable_board_release_focus (self);
  return GDK_EVENT_STOP;
}

/* The arguments are a direction on the screen. */
static gboolean
read_line (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsPlayableBoard *self = BOARDS_PLAYABLE_BOARD (widget);
  int sign = get_layout (self)->flipped ? -1 : 1;
  g_autofree char *squares = NULL;
  int columns, rows;

  g_variant_get (arguments, "(ii)", &columns, &rows);
  squares = boards_describe_line (get_layout (self)->rules, boards_board_get_position (self->board),
                                  boards_board_get_marks (self->board), self->cursor,
                                  sign * columns, sign * rows);
  finish_animations (self);
  boards_speak (widget, squares != NULL ? squares : _ ("The board ends here."));
  return GDK_EVENT_STOP;
}

static gboolean
choose_at_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  finish_animations (BOARDS_PLAYABLE_BOARD (widget));
  return gtk_widget_activate (get_cursor_cell (BOARDS_PLAYABLE_BOARD (widget)));
}

static gboolean
cancel (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsPlayableBoard *self = BOARDS_PLAYABLE_BOARD (widget);
  gboolean handled = FALSE;

  self->pressed = BOARDS_NO_SQUARE;
  boards_board_lift (self->board, BOARDS_NO_SQUARE, 0, 0);
  g_signal_emit (self, signals[CANCEL], 0, &handled);

  return handled;
}

static void
add_bindings (GtkWidgetClass *widget_class)
{
  /* U, I, J and K lie in a square on the keyboard, each at the corner that it points to. */
  static const struct
  {
    guint key, keypad_key;
    int columns, rows, n_steps;
  } moves[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0, 1 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0, 1 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1, 1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1, 1 },
    { GDK_KEY_u, 0, -1, -1, 1 },
    { GDK_KEY_i, 0, 1, -1, 1 },
    { GDK_KEY_j, 0, -1, 1, 1 },
    { GDK_KEY_k, 0, 1, 1, 1 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -1, 0, BOARDS_SIZE },
    { GDK_KEY_End, GDK_KEY_KP_End, 1, 0, BOARDS_SIZE },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -1, BOARDS_SIZE },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, 1, BOARDS_SIZE },
  };
  static const guint choosing_keys[] = { GDK_KEY_Return, GDK_KEY_ISO_Enter, GDK_KEY_KP_Enter,
                                         GDK_KEY_space, GDK_KEY_KP_Space };

  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gtk_widget_class_add_binding (widget_class, moves[i].key, 0, move_cursor, "(iii)",
                                    moves[i].columns, moves[i].rows, moves[i].n_steps);
      if (moves[i].keypad_key != 0)
        gtk_widget_class_add_binding (widget_class, moves[i].keypad_key, 0, move_cursor, "(iii)",
                                      moves[i].columns, moves[i].rows, moves[i].n_steps);
      if (moves[i].n_steps == 1)
        gtk_widget_class_add_binding (widget_class, moves[i].key, GDK_SHIFT_MASK, read_line, "(ii)",
                                      moves[i].columns, moves[i].rows);
    }

  for (guint i = 0; i < G_N_ELEMENTS (choosing_keys); i++)
    gtk_widget_class_add_binding (widget_class, choosing_keys[i], 0, choose_at_cursor, NULL);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, cancel, NULL);
}

/* Pointer and touch */

/* A second touch would end the gesture, and so drop the piece wherever it is. A finger that holds a
 * piece keeps the board, and one that only rests on it gives way to the next. */
static gboolean
filter_touches (BoardsPlayableBoard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GdkEventSequence *finger = gdk_event_get_event_sequence (event);
  gboolean holds_piece = self->pressed != BOARDS_NO_SQUARE && self->dragging;

  /* The events of a file that is dropped on the board have a sequence too. */
  if (type != GDK_TOUCH_BEGIN && type != GDK_TOUCH_UPDATE && type != GDK_TOUCH_END &&
      type != GDK_TOUCH_CANCEL)
    return GDK_EVENT_PROPAGATE;

  if (type == GDK_TOUCH_BEGIN && !holds_piece)
    {
      gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->drag));
      self->finger = finger;
    }

  return finger == self->finger ? GDK_EVENT_PROPAGATE : GDK_EVENT_STOP;
}

static void
on_drag_begin (BoardsPlayableBoard *self, double x, double y, GtkGesture *gesture)
{
  self->pressed = boards_layout_pick (get_layout (self), x, y);
  self->lift_asked = self->dragging = FALSE;
  if (self->pressed == BOARDS_NO_SQUARE)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  /* From an empty square, a finger may still scroll the page that the board is on. */
  if (boards_board_get_position (self->board)->squares[self->pressed] != BOARDS_NO_PIECE)
    boards_touch_prevent_scrolling (GTK_WIDGET (self));

  boards_board_finish_animations (self->board);
  boards_playable_board_set_cursor (self, self->pressed);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (BoardsPlayableBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  if (self->pressed == BOARDS_NO_SQUARE)
    return;

  if (!self->lift_asked && MAX (ABS (dx), ABS (dy)) > DRAG_THRESHOLD * get_layout (self)->square)
    {
      self->lift_asked = TRUE;
      g_signal_emit (self, signals[LIFT], 0, (guint) self->pressed, &self->dragging);
    }

  if (self->dragging && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    boards_board_lift (self->board, self->pressed, x + dx, y + dy);
}

static void
on_drag_end (BoardsPlayableBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  BoardsSquare from = self->pressed;
  BoardsSquare to;
  double x, y;

  if (from == BOARDS_NO_SQUARE)
    return;

  on_drag_update (self, dx, dy, gesture);
  self->pressed = BOARDS_NO_SQUARE;

  if (!self->dragging)
    {
      g_signal_emit (self, signals[CHOOSE], 0, (guint) from);
      return;
    }

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  to = boards_layout_pick (get_layout (self), x + dx, y + dy);
  if (to != BOARDS_NO_SQUARE)
    boards_playable_board_set_cursor (self, to);
  g_signal_emit (self, signals[DROP], 0, (guint) from, (guint) to);
}

static void
on_drag_cancel (BoardsPlayableBoard *self)
{
  if (self->pressed != BOARDS_NO_SQUARE)
    boards_board_lift (self->board, BOARDS_NO_SQUARE, 0, 0);
  self->pressed = BOARDS_NO_SQUARE;
}

/* Widget */

static gboolean
boards_playable_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_cursor_cell (BOARDS_PLAYABLE_BOARD (widget)));
}

/* The whole board is one Tab stop. */
static gboolean
boards_playable_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL || gtk_widget_is_focus (widget))
    return FALSE;

  finish_animations (BOARDS_PLAYABLE_BOARD (widget));
  return boards_playable_board_grab_focus (widget);
}

static void
boards_playable_board_measure (GtkWidget *widget,
                               GtkOrientation orientation,
                               int for_size,
                               int *minimum,
                               int *natural,
                               int *minimum_baseline,
                               int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (BOARDS_PLAYABLE_BOARD (widget)->board), orientation, for_size,
                      minimum, natural, NULL, NULL);
}

static void
boards_playable_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BoardsPlayableBoard *self = BOARDS_PLAYABLE_BOARD (widget);
  const BoardsLayout *layout = get_layout (self);

  gtk_widget_allocate (GTK_WIDGET (self->board), width, height, -1, NULL);

  for (int row = 0; row < BOARDS_SIZE; row++)
    {
      const GtkAllocation place = { (int) layout->x, (int) (layout->y + row * layout->square),
                                    (int) (BOARDS_SIZE * layout->square), (int) layout->square };

      gtk_widget_measure (self->rows[row], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->rows[row], &place, -1);
    }
}

static void
boards_playable_board_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_playable_board_parent_class)->dispose (object);
}

static void
boards_playable_board_class_init (BoardsPlayableBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_playable_board_dispose;
  widget_class->focus = boards_playable_board_focus;
  widget_class->grab_focus = boards_playable_board_grab_focus;
  widget_class->measure = boards_playable_board_measure;
  widget_class->size_allocate = boards_playable_board_size_allocate;

  signals[CHOOSE] = g_signal_new ("choose", BOARDS_TYPE_PLAYABLE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[LIFT] =
      g_signal_new ("lift", BOARDS_TYPE_PLAYABLE_BOARD, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_UINT);
  signals[DROP] = g_signal_new ("drop", BOARDS_TYPE_PLAYABLE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  signals[CANCEL] = g_signal_new ("cancel", BOARDS_TYPE_PLAYABLE_BOARD, G_SIGNAL_RUN_LAST, 0,
                                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);

  add_bindings (widget_class);
  gtk_widget_class_set_css_name (widget_class, "boardgrid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static GtkWidget *
create_row (BoardsPlayableBoard *self, guint index)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_ROW, NULL);

  /* A board is not mirrored in right-to-left languages. */
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);

  for (guint column = 0; column < BOARDS_SIZE; column++)
    {
      GtkWidget *cell = boards_cell_new ();
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_cell_focused), self);
      gtk_widget_add_controller (cell, focus);
      g_signal_connect_swapped (cell, "activate", G_CALLBACK (on_cell_activate), self);
      gtk_box_append (GTK_BOX (row), cell);
      self->cells[boards_square_at (column, index)] = cell;
    }

  return row;
}

static void
boards_playable_board_init (BoardsPlayableBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *touches = gtk_event_controller_legacy_new ();

  self->pressed = BOARDS_NO_SQUARE;
  self->board =
      g_object_new (BOARDS_TYPE_BOARD, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->board), widget);
  g_signal_connect_swapped (self->board, "changed", G_CALLBACK (update_names), self);
  g_signal_connect_swapped (self->board, "notify::flipped", G_CALLBACK (follow_flip), self);

  for (guint row = 0; row < BOARDS_SIZE; row++)
    {
      self->rows[row] = create_row (self, row);
      gtk_widget_set_parent (self->rows[row], widget);
    }

  g_signal_connect_swapped (focus, "notify::contains-focus", G_CALLBACK (on_focus_changed), self);
  gtk_widget_add_controller (widget, focus);
  g_signal_connect_object (boards_input_mode_get_default (), "notify::keyboard",
                           G_CALLBACK (show_cursor), self, G_CONNECT_SWAPPED);

  self->drag = gtk_gesture_drag_new ();
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (self->drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (self->drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (self->drag));

  /* Added last, so that it runs first. */
  g_signal_connect_swapped (touches, "event", G_CALLBACK (filter_touches), self);
  gtk_widget_add_controller (widget, touches);
}

GtkWidget *
boards_playable_board_new (void)
{
  return g_object_new (BOARDS_TYPE_PLAYABLE_BOARD, NULL);
}

BoardsBoard *
boards_playable_board_get_board (BoardsPlayableBoard *self)
{
  g_return_val_if_fail (BOARDS_IS_PLAYABLE_BOARD (self), NULL);

  return self->board;
}

BoardsSquare
boards_playable_board_get_cursor (BoardsPlayableBoard *self)
{
  g_return_val_if_fail (BOARDS_IS_PLAYABLE_BOARD (self), BOARDS_NO_SQUARE);

  return self->cursor;
}

void
boards_playable_board_set_cursor (BoardsPlayableBoard *self, BoardsSquare square)
{
  g_return_if_fail (BOARDS_IS_PLAYABLE_BOARD (self));
  g_return_if_fail (square < BOARDS_N_SQUARES);

  self->cursor = square;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  show_cursor (self);
}

void
boards_playable_board_hold_focus (BoardsPlayableBoard *self)
{
  GtkRoot *root;

  g_return_if_fail (BOARDS_IS_PLAYABLE_BOARD (self));

  root = gtk_widget_get_root (GTK_WIDGET (self));
  finish_animations (self);
  if (root != NULL)
    gtk_root_set_focus (root, GTK_WIDGET (self));
}

void
boards_playable_board_release_focus (BoardsPlayableBoard *self)
{
  g_return_if_fail (BOARDS_IS_PLAYABLE_BOARD (self));

  if (gtk_widget_is_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}
