/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-figure.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-drawing.h"
#include "boards-exercise.h"
#include "boards-figure-layout.h"
#include "boards-speech.h"

struct _BoardsFigure
{
  GtkWidget parent_instance;

  AdwBin *stage;
  GtkLabel *caption;
  GtkWidget *feedback_row;
  BoardsDrawing *face;
  GtkLabel *feedback;
  GtkWidget *button;

  BoardsRules *rules;
  const BoardsDiagram *diagram;
  BoardsParsedDiagram scene;
  BoardsExercise *exercise; /* NULL while the diagram is shown */
};

static guint started_signal;

G_DEFINE_FINAL_TYPE (BoardsFigure, boards_figure, GTK_TYPE_WIDGET)

static void
mark_scene (const BoardsParsedDiagram *scene, BoardsMarks *marks)
{
  marks->squares[BOARDS_MARK_DANGER] = scene->danger;
  marks->squares[BOARDS_MARK_POINTED] = scene->marked;

  for (guint i = 0; i < scene->reach.length; i++)
    {
      const BoardsMove *move = &scene->reach.moves[i];
      BoardsMark mark = move->n_captured > 0 ? BOARDS_MARK_CAPTURE : BOARDS_MARK_TARGET;

      marks->squares[mark] |= boards_square_bit (boards_path_last (&move->path));
    }

  boards_marks_add_arrow (marks, &scene->refused, BOARDS_ARROW_REFUSED);
  for (guint i = 0; i < scene->moves.length; i++)
    boards_marks_add_arrow (marks, &scene->moves.moves[i].path, BOARDS_ARROW_MOVE);
}

static gboolean
is_playing (BoardsFigure *self)
{
  return self->exercise != NULL && !boards_exercise_is_solved (self->exercise);
}

static void
update_button (BoardsFigure *self)
{
  /* Translators: Buttons that end and begin a small exercise in the help. */
  gtk_button_set_label (GTK_BUTTON (self->button), is_playing (self) ? _ ("Stop") : _ ("Try It"));

  if (is_playing (self))
    gtk_widget_remove_css_class (self->button, "suggested-action");
  else
    gtk_widget_add_css_class (self->button, "suggested-action");
}

/* The focus must not be lost with the board that is about to go. */
static void
rescue_focus (BoardsFigure *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->stage)) != NULL)
    gtk_widget_grab_focus (self->button);
}

static void
show_diagram (BoardsFigure *self)
{
  GtkWidget *board = boards_board_new ();
  BoardsMarks marks = { 0 };

  mark_scene (&self->scene, &marks);
  boards_board_set_position (BOARDS_BOARD (board), self->rules, &self->scene.position);
  boards_board_set_marks (BOARDS_BOARD (board), &marks);
  boards_board_force_coordinates (BOARDS_BOARD (board), TRUE);

  gtk_widget_set_focusable (board, TRUE);
  /* Translators: What a screen reader calls a picture of the board in the help. */
  boards_set_accessible_name (board, _ ("Diagram"));
  boards_set_accessible_description (board, _ (self->diagram->description));

  rescue_focus (self);
  g_clear_object (&self->exercise);
  adw_bin_set_child (self->stage, board);
  gtk_label_set_text (self->caption, _ (self->diagram->description));
  gtk_widget_remove_css_class (GTK_WIDGET (self->caption), "heading");
  update_button (self);
}

static void
show_feedback (BoardsFigure *self, const char *sentence, gboolean praise)
{
  gtk_widget_set_visible (self->feedback_row, sentence != NULL);
  gtk_label_set_text (self->feedback, sentence != NULL ? sentence : "");
  boards_drawing_set_art (self->face, praise ? "faces/robot-happy" : "faces/robot-thinking");
}

static void
on_solved (BoardsFigure *self)
{
  update_button (self);
  rescue_focus (self);
}

static void
start_exercise (BoardsFigure *self)
{
  GtkWidget *grid = boards_playable_board_new ();

  g_signal_emit (self, started_signal, 0);

  g_clear_object (&self->exercise);
  adw_bin_set_child (self->stage, grid);
  boards_board_force_coordinates (boards_playable_board_get_board (BOARDS_PLAYABLE_BOARD (grid)),
                                  TRUE);

  self->exercise = boards_exercise_new (BOARDS_PLAYABLE_BOARD (grid), self->rules, &self->scene,
                                        self->diagram->exercise);
  g_signal_connect_swapped (self->exercise, "feedback", G_CALLBACK (show_feedback), self);
  g_signal_connect_swapped (self->exercise, "solved", G_CALLBACK (on_solved), self);
  g_signal_connect_swapped (self->exercise, "finished", G_CALLBACK (show_diagram), self);

  gtk_label_set_text (self->caption, _ (self->diagram->task));
  gtk_widget_add_css_class (GTK_WIDGET (self->caption), "heading");
  show_feedback (self, NULL, FALSE);
  update_button (self);

  gtk_widget_grab_focus (grid);
  boards_speak (grid, _ (self->diagram->task));
}

static void
on_button_clicked (BoardsFigure *self)
{
  if (is_playing (self))
    boards_figure_stop (self);
  else
    start_exercise (self);
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsFigure *self = BOARDS_FIGURE (widget);

  if (!is_playing (self))
    return GDK_EVENT_PROPAGATE;

  boards_figure_stop (self);
  return GDK_EVENT_STOP;
}

/* GTK would go by height, which can put a button that stands beside the board before it. */
static gboolean
boards_figure_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean backwards = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP;
  GtkWidget *first =
      backwards ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  GtkWidget *second =
      backwards ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);

  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return GTK_WIDGET_CLASS (boards_figure_parent_class)->focus (widget, direction);

  return (gtk_widget_get_focus_child (widget) != second &&
          gtk_widget_child_focus (first, direction)) ||
         gtk_widget_child_focus (second, direction);
}

static void
boards_figure_dispose (GObject *object)
{
  BoardsFigure *self = BOARDS_FIGURE (object);
  GtkWidget *child;

  g_clear_object (&self->exercise);
  g_clear_object (&self->rules);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (boards_figure_parent_class)->dispose (object);
}

static void
boards_figure_class_init (BoardsFigureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_figure_dispose;
  widget_class->focus = boards_figure_focus;

  started_signal = g_signal_new ("started", BOARDS_TYPE_FIGURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  g_type_ensure (BOARDS_TYPE_DRAWING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, stage);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, feedback_row);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, face);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, feedback);
  gtk_widget_class_bind_template_child (widget_class, BoardsFigure, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_set_layout_manager_type (widget_class, BOARDS_TYPE_FIGURE_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "figure");
}

static void
boards_figure_init (BoardsFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
boards_figure_new (BoardsRules *rules, const BoardsDiagram *diagram)
{
  BoardsFigure *self = g_object_new (BOARDS_TYPE_FIGURE, NULL);
  g_autoptr (GError) error = NULL;

  self->rules = g_object_ref (rules);
  self->diagram = diagram;

  if (!boards_parsed_diagram_init (&self->scene, rules, diagram, &error))
    g_critical ("The help's diagram of %s is wrong: %s", diagram->position, error->message);

  gtk_widget_set_visible (self->button, diagram->exercise != BOARDS_EXERCISE_NONE);
  show_diagram (self);

  return GTK_WIDGET (self);
}

void
boards_figure_stop (BoardsFigure *self)
{
  if (is_playing (self))
    show_feedback (self, NULL, FALSE);

  if (self->exercise != NULL)
    show_diagram (self);
}
