/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-figure.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-attempt-text.h"
#include "boards-drawing.h"
#include "boards-figure-layout.h"
#include "boards-focus.h"
#include "boards-keys.h"
#include "boards-move-input.h"
#include "boards-paragraph.h"
#include "boards-read-aloud.h"
#include "boards-reading.h"
#include "boards-speech.h"
#include "boards-widgets.h"

/* How long a solved exercise stays in view: a while, and some more for each square of its move. */
#define PAUSE_MS 300
#define PAUSE_PER_SQUARE_MS 300

struct _BoardsFigure
{
  GtkWidget parent_instance;

  AdwBin *board_bin;
  GtkWidget *feedback_box;
  BoardsDrawing *face;
  GtkLabel *feedback;
  GtkWidget *caption;
  GtkWidget *button;

  BoardsRules *rules;
  BoardsParsedDiagram diagram;

  /* During the exercise */
  BoardsAttempt *attempt;
  BoardsMoveInput *input;
  guint pause;
};

enum
{
  PROP_ATTEMPT = 1,
};

G_DEFINE_FINAL_TYPE (BoardsFigure, boards_figure, GTK_TYPE_WIDGET)

static gboolean
is_playing (BoardsFigure *self)
{
  return self->attempt != NULL && !boards_attempt_is_solved (self->attempt);
}

static void
show_feedback (BoardsFigure *self, const char *text, gboolean praise)
{
  gtk_widget_set_visible (self->feedback_box, text != NULL);
  gtk_label_set_text (self->feedback, text != NULL ? text : "");
  boards_drawing_set_art (self->face, praise ? "faces/robot-happy" : "faces/robot-thinking");
}

static void
show_last_try (BoardsFigure *self)
{
  g_autofree char *text = boards_attempt_describe_last_try (self->attempt);

  show_feedback (self, text, boards_attempt_get_last_try (self->attempt) == BOARDS_TRY_GOOD);
}

static void
update_button (BoardsFigure *self)
{
  gboolean playing = is_playing (self);

  gtk_button_set_label (GTK_BUTTON (self->button),
                        playing ? C_ ("exercise", "Stop") : C_ ("exercise", "Try It"));
  boards_widget_set_css_class (self->button, "suggested-action", !playing);

  /* The focus must not be lost with the board that is about to go. */
  if (!playing && gtk_widget_get_focus_child (GTK_WIDGET (self->board_bin)) != NULL)
    gtk_widget_grab_focus (self->button);
}

static void
update_input (BoardsFigure *self)
{
  const BoardsMarks marks = { .squares = {
                                  [BOARDS_MARK_DANGER] = self->diagram.danger,
                                  [BOARDS_MARK_POINTED] = self->diagram.marked,
                                  [BOARDS_MARK_DONE] = boards_attempt_get_visited (self->attempt),
                              } };

  boards_move_input_set_extra_marks (self->input, &marks);
  boards_move_input_set_enabled (self->input,
                                 is_playing (self) && !boards_attempt_is_showing (self->attempt));
}

static void
show_position (BoardsFigure *self)
{
  boards_move_input_set_position (
      self->input, self->rules, boards_game_get_position (boards_attempt_get_game (self->attempt)),
      NULL);
  update_input (self);
}

static void
end_pause (gpointer data)
{
  BoardsFigure *self = data;

  self->pause = 0;
  boards_figure_set_attempt (self, NULL);
}

static void
on_moved (BoardsFigure *self, BoardsPly *ply, BoardsGame *game)
{
  const BoardsMove *move = boards_ply_get_move (ply);
  g_autofree char *description = boards_ply_describe (ply);

  boards_move_input_play (self->input, move);
  if (boards_attempt_is_solved (self->attempt))
    self->pause =
        g_timeout_add_once (PAUSE_MS + PAUSE_PER_SQUARE_MS * move->path.length, end_pause, self);

  /* A reply would cut the feedback short. */
  if (boards_game_get_ply (game) == 1)
    boards_speak (GTK_WIDGET (self), description);
}

static void
on_judged (BoardsFigure *self)
{
  if (boards_attempt_get_last_try (self->attempt) == BOARDS_TRY_WRONG)
    boards_attempt_show_refutation (self->attempt);

  update_input (self);
  update_button (self);
  show_last_try (self);
  boards_speak (GTK_WIDGET (self), gtk_label_get_text (self->feedback));
  boards_read_aloud (GTK_WIDGET (self), gtk_label_get_text (self->feedback));
}

static void
on_message (BoardsFigure *self, const char *sentence)
{
  show_feedback (self, sentence, FALSE);
  boards_read_aloud (GTK_WIDGET (self), sentence);
}

static GtkWidget *
create_playable_board (BoardsFigure *self)
{
  BoardsPlayableBoard *board = BOARDS_PLAYABLE_BOARD (boards_playable_board_new ());
  BoardsGame *game = boards_attempt_get_game (self->attempt);

  boards_board_force_coordinates (boards_playable_board_get_board (board), TRUE);

  self->input = boards_move_input_new (board);
  boards_move_input_pick_up_by_itself (self->input);
  g_signal_connect_swapped (self->input, "move", G_CALLBACK (boards_attempt_try), self->attempt);
  g_signal_connect_swapped (self->input, "blocked", G_CALLBACK (boards_attempt_stop_showing),
                            self->attempt);
  g_signal_connect_swapped (self->input, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (self->attempt, "judged", G_CALLBACK (on_judged), self);
  g_signal_connect_swapped (game, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (game, "jumped", G_CALLBACK (show_position), self);

  show_position (self);
  boards_move_input_point_at_side (self->input, self->diagram.position.turn);

  return GTK_WIDGET (board);
}

static void
drop_attempt (BoardsFigure *self)
{
  if (self->attempt == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_signal_handlers_disconnect_by_data (boards_attempt_get_game (self->attempt), self);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->input);
  g_clear_object (&self->attempt);
}

static GtkWidget *
create_picture (BoardsFigure *self)
{
  const BoardsParsedDiagram *diagram = &self->diagram;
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
  boards_read_aloud_on_visit (board, _ (diagram->source->description));

  return board;
}

static gboolean
stop (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  if (!is_playing (BOARDS_FIGURE (widget)))
    return GDK_EVENT_PROPAGATE;

  boards_figure_set_attempt (BOARDS_FIGURE (widget), NULL);
  return GDK_EVENT_STOP;
}

static void
toggle_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsFigure *self = BOARDS_FIGURE (widget);
  g_autoptr (BoardsAttempt) attempt = NULL;

  if (stop (widget, NULL, NULL))
    return;

  attempt = boards_diagram_begin_exercise (self->diagram.source, self->rules);
  boards_figure_set_attempt (self, attempt);
  gtk_widget_grab_focus (adw_bin_get_child (self->board_bin));
  gtk_widget_activate_action (widget, "dialog.show-focus", NULL);
  boards_speak (widget, _ (self->diagram.source->task));
  boards_read_aloud (widget, _ (self->diagram.source->task));
}

static void
read_position (gpointer data)
{
  BoardsFigure *self = data;
  g_autofree char *text = boards_describe_position (self->rules, &self->diagram.position);

  boards_speak (data, text);
}

static void
read_side (BoardsFigure *self, BoardsSide side)
{
  g_autofree char *text = boards_describe_side (self->rules, &self->diagram.position, side);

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
  if (id == PROP_ATTEMPT)
    g_value_set_object (value, BOARDS_FIGURE (object)->attempt);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_figure_dispose (GObject *object)
{
  BoardsFigure *self = BOARDS_FIGURE (object);

  drop_attempt (self);
  boards_widget_remove_children (GTK_WIDGET (self));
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

  g_object_class_install_property (object_class, PROP_ATTEMPT,
                                   g_param_spec_object ("attempt", NULL, NULL, BOARDS_TYPE_ATTEMPT,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, board_bin);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, button);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, feedback_box);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, face);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, feedback);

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
boards_figure_new (BoardsRules *rules, const BoardsDiagram *diagram)
{
  g_autoptr (GError) error = NULL;
  BoardsFigure *self;

  g_return_val_if_fail (BOARDS_IS_RULES (rules) && diagram != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_FIGURE, NULL);
  self->rules = g_object_ref (rules);
  if (!boards_parsed_diagram_init (&self->diagram, rules, diagram, &error))
    g_critical ("The help's diagram of %s is wrong: %s", diagram->position, error->message);

  gtk_widget_set_visible (self->button, diagram->task != NULL);
  boards_figure_set_attempt (self, NULL);

  return GTK_WIDGET (self);
}

BoardsAttempt *
boards_figure_get_attempt (BoardsFigure *self)
{
  g_return_val_if_fail (BOARDS_IS_FIGURE (self), NULL);
  return self->attempt;
}

void
boards_figure_set_attempt (BoardsFigure *self, BoardsAttempt *attempt)
{
  const BoardsDiagram *source;

  g_return_if_fail (BOARDS_IS_FIGURE (self) && (attempt == NULL || attempt != self->attempt));

  /* The praise for a solved exercise stays beside its picture. */
  if (is_playing (self))
    show_feedback (self, NULL, FALSE);

  drop_attempt (self);
  g_set_object (&self->attempt, attempt);
  update_button (self);
  adw_bin_set_child (self->board_bin,
                     attempt != NULL ? create_playable_board (self) : create_picture (self));

  source = self->diagram.source;
  gtk_label_set_text (GTK_LABEL (self->caption),
                      _ (attempt != NULL ? source->task : source->description));
  boards_widget_set_css_class (self->caption, "heading", attempt != NULL);
  if (attempt != NULL)
    show_last_try (self);

  g_object_notify (G_OBJECT (self), "attempt");
}
