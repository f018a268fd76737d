/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-figure.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-drawing.h"
#include "boards-figure-layout.h"
#include "boards-focus.h"
#include "boards-keys.h"
#include "boards-move-input.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-widgets.h"

/* How long a move stays in view: a while, and some more for each step of its path. */
#define PAUSE_MS 600
#define PAUSE_PER_STEP_MS 300

struct _BoardsFigure
{
  GtkWidget parent_instance;

  AdwBin *board_bin;
  GtkWidget *caption;
  GtkWidget *button;

  BoardsRules *rules;
  BoardsExercise *exercise;
  const BoardsParsedDiagram *diagram;
  BoardsMoveInput *input; /* While the exercise is active */
  guint pause;
};

enum
{
  PROP_EXERCISE = 1,
};

G_DEFINE_FINAL_TYPE (BoardsFigure, boards_figure, GTK_TYPE_WIDGET)

static char *
dup_face (BoardsFigure *self, gboolean praise)
{
  return g_strdup (praise ? "faces/robot-happy" : "faces/robot-thinking");
}

static void
speak (BoardsFigure *self, const char *property)
{
  g_autofree char *text = NULL;

  g_object_get (self->exercise, property, &text, NULL);
  boards_speak (GTK_WIDGET (self), text);
}

/* Puts the position back, with the moves found so far ticked. */
static void
show_problem (BoardsFigure *self)
{
  const BoardsMarks marks = { .squares = {
                                  [BOARDS_MARK_DANGER] = self->diagram->danger,
                                  [BOARDS_MARK_POINTED] = self->diagram->marked,
                                  [BOARDS_MARK_DONE] = boards_exercise_get_found (self->exercise),
                              } };

  g_clear_handle_id (&self->pause, g_source_remove);
  boards_move_input_set_position (self->input, self->rules, &self->diagram->position, NULL);
  boards_move_input_set_extra_marks (self->input, &marks);
  boards_move_input_set_enabled (self->input, TRUE);
}

static void
end_pause (gpointer data)
{
  BoardsFigure *self = data;

  self->pause = 0;
  if (boards_exercise_is_playing (self->exercise))
    show_problem (self);
  else
    boards_exercise_stop (self->exercise);
}

static void
begin_pause (BoardsFigure *self, guint n_steps)
{
  boards_move_input_set_enabled (self->input, FALSE);
  self->pause = g_timeout_add_once (PAUSE_MS + PAUSE_PER_STEP_MS * n_steps, end_pause, self);
}

/* A quick player need not wait: the position comes back before the input sees their next square. */
static gboolean
skip_pause (BoardsFigure *self)
{
  if (self->pause != 0 && boards_exercise_is_playing (self->exercise))
    show_problem (self);

  return GDK_EVENT_PROPAGATE;
}

static void
on_move (BoardsFigure *self, const BoardsMove *made)
{
  const BoardsMove move = *made;
  g_autofree char *description =
      boards_rules_describe_move (self->rules, &self->diagram->position, &move);

  boards_move_input_play (self->input, &move);
  begin_pause (self, move.path.length - 1);
  boards_exercise_try (self->exercise, &move);
  boards_speak (GTK_WIDGET (self), description);
  speak (self, "feedback");
}

static GtkWidget *
create_playable_board (BoardsFigure *self)
{
  BoardsPlayableBoard *board = BOARDS_PLAYABLE_BOARD (boards_playable_board_new ());

  boards_board_force_coordinates (boards_playable_board_get_board (board), TRUE);

  /* These are connected before the input's own handlers, so they run first. */
  g_signal_connect_swapped (board, "choose", G_CALLBACK (skip_pause), self);
  g_signal_connect_swapped (board, "lift", G_CALLBACK (skip_pause), self);

  self->input = boards_move_input_new (board);
  boards_move_input_pick_up_by_itself (self->input);
  g_signal_connect_swapped (self->input, "move", G_CALLBACK (on_move), self);
  g_signal_connect_swapped (self->input, "message", G_CALLBACK (boards_exercise_set_message),
                            self->exercise);

  show_problem (self);
  boards_move_input_point_at_side (self->input, self->diagram->position.turn);
  if (!boards_exercise_is_playing (self->exercise))
    begin_pause (self, 0);

  return GTK_WIDGET (board);
}

static GtkWidget *
create_picture (BoardsFigure *self)
{
  const BoardsParsedDiagram *diagram = self->diagram;
  GtkWidget *board = g_object_new (BOARDS_TYPE_BOARD, "focusable", TRUE, NULL);
  BoardsMarks marks = {
    .squares = { [BOARDS_MARK_DANGER] = diagram->danger, [BOARDS_MARK_POINTED] = diagram->marked }
  };

  for (const BoardsMove *move = diagram->reach.moves;
       move < diagram->reach.moves + diagram->reach.length; move++)
    marks.squares[move->n_captured > 0 ? BOARDS_MARK_CAPTURE : BOARDS_MARK_TARGET] |=
        boards_square_bit (boards_path_last (&move->path));

  boards_marks_add_arrow (&marks, &diagram->refused, BOARDS_ARROW_REFUSED);
  for (guint i = 0; i < diagram->moves.length; i++)
    boards_marks_add_arrow (&marks, &diagram->moves.moves[i].path, BOARDS_ARROW_MOVE);

  boards_board_set_position (BOARDS_BOARD (board), self->rules, &diagram->position);
  boards_board_set_marks (BOARDS_BOARD (board), &marks);
  boards_board_force_coordinates (BOARDS_BOARD (board), TRUE);

  /* Translators: What a screen reader calls a picture of the board in the help. */
  boards_set_accessible_name (board, _ ("Diagram"));
  boards_set_accessible_description (board, _ (diagram->source->description));

  return board;
}

static void
on_playing_changed (BoardsFigure *self)
{
  gboolean playing = boards_exercise_is_playing (self->exercise);

  gtk_button_set_label (GTK_BUTTON (self->button),
                        playing ? C_ ("exercise", "Stop") : C_ ("exercise", "Try It"));
  boards_widget_set_css_class (self->button, "suggested-action", !playing);

  /* The focus must not be lost with the board that is about to go. */
  if (!playing && gtk_widget_get_focus_child (GTK_WIDGET (self->board_bin)) != NULL)
    gtk_widget_grab_focus (self->button);
}

static void
on_active_changed (BoardsFigure *self)
{
  gboolean active = boards_exercise_is_active (self->exercise);

  on_playing_changed (self);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->input);
  adw_bin_set_child (self->board_bin,
                     active ? create_playable_board (self) : create_picture (self));
  boards_widget_set_css_class (self->caption, "heading", active);
}

static gboolean
stop (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsExercise *exercise = BOARDS_FIGURE (widget)->exercise;

  if (!boards_exercise_is_playing (exercise))
    return GDK_EVENT_PROPAGATE;

  boards_exercise_stop (exercise);
  return GDK_EVENT_STOP;
}

static void
toggle_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsFigure *self = BOARDS_FIGURE (widget);

  if (stop (widget, NULL, NULL))
    return;

  boards_exercise_start (self->exercise);
  gtk_widget_grab_focus (adw_bin_get_child (self->board_bin));
  gtk_widget_activate_action (widget, "dialog.show-focus", NULL);
  speak (self, "caption");
}

static void
read_position (gpointer data)
{
  BoardsFigure *self = data;
  g_autofree char *text = boards_describe_position (self->rules, &self->diagram->position);

  boards_speak (data, text);
}

static void
read_side (BoardsFigure *self, BoardsSide side)
{
  g_autofree char *text = boards_describe_side (self->rules, &self->diagram->position, side);

  boards_speak (GTK_WIDGET (self), text);
}

static void
read_white (gpointer data)
{
  read_side (data, BOARDS_WHITE);
}

static void
read_black (gpointer data)
{
  read_side (data, BOARDS_BLACK);
}

static void
refuse_typing (gpointer data)
{
  boards_speak (data, _ ("Moves are not typed here. Use the arrow keys and Enter."));
}

static const BoardsKey keys[] = {
  { "slash", refuse_typing },
  { "p", read_position },
  { "w", read_white },
  { "b", read_black },
};

/* GTK would go by height, which can put a button that stands beside the board before it. */
static gboolean
boards_figure_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return GTK_WIDGET_CLASS (boards_figure_parent_class)->focus (widget, direction);

  return boards_focus_children_in_order (widget, direction);
}

static void
boards_figure_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_EXERCISE)
    g_value_set_object (value, BOARDS_FIGURE (object)->exercise);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_figure_dispose (GObject *object)
{
  BoardsFigure *self = BOARDS_FIGURE (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->input);
  boards_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->exercise);
  g_clear_object (&self->rules);

  G_OBJECT_CLASS (boards_figure_parent_class)->dispose (object);
}

static void
boards_figure_class_init (BoardsFigureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = boards_figure_get_property;
  object_class->dispose = boards_figure_dispose;
  widget_class->focus = boards_figure_focus;

  g_object_class_install_property (object_class, PROP_EXERCISE,
                                   g_param_spec_object ("exercise", NULL, NULL,
                                                        BOARDS_TYPE_EXERCISE,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, board_bin);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, button);
  boards_bind_template_closures (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, dup_face);

  gtk_widget_class_install_action (widget_class, "figure.toggle", NULL, toggle_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, stop, NULL);
  gtk_widget_class_set_layout_manager_type (widget_class, BOARDS_TYPE_FIGURE_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "figure");
}

static void
boards_figure_init (BoardsFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_keys_add (GTK_WIDGET (self), keys, G_N_ELEMENTS (keys), G_OBJECT (self));
}

GtkWidget *
boards_figure_new (BoardsRules *rules, BoardsExercise *exercise)
{
  BoardsFigure *self;

  g_return_val_if_fail (BOARDS_IS_RULES (rules) && BOARDS_IS_EXERCISE (exercise), NULL);

  self = g_object_new (BOARDS_TYPE_FIGURE, NULL);
  self->rules = g_object_ref (rules);
  self->exercise = g_object_ref (exercise);
  self->diagram = boards_exercise_get_diagram (exercise);
  g_object_notify (G_OBJECT (self), "exercise");

  g_signal_connect_object (exercise, "notify::active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "notify::playing", G_CALLBACK (on_playing_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_visible (self->button, self->diagram->source->exercise != BOARDS_EXERCISE_NONE);
  on_active_changed (self);

  return GTK_WIDGET (self);
}
