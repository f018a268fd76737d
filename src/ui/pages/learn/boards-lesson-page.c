/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lesson-page.h"

#include <glib/gi18n.h>

#include "boards-adaptive-layout.h"
#include "boards-board-binding.h"
#include "boards-move-input.h"
#include "boards-read-aloud-button.h"
#include "boards-read-aloud.h"
#include "boards-result-card.h"
#include "boards-status-card.h"
#include "boards-step-dots.h"

struct _BoardsLessonPage
{
  BoardsPage parent_instance;

  BoardsAdaptiveLayout *layout;
  BoardsStepDots *dots;
  BoardsPlayableBoard *board;
  AdwBin *result;
  BoardsStatusCard *status;
  GtkLabel *count;
  GtkWidget *entry;

  BoardsMoveInput *input;
  BoardsGame *game;
  const BoardsReport *report; /* The one that `result` shows */
};

G_DEFINE_FINAL_TYPE (BoardsLessonPage, boards_lesson_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "lesson.hint", G_CALLBACK (boards_attempt_model_hint), "unsolved", GDK_KEY_h, 0,
    N_ ("Well done!") },
  { "lesson.again", G_CALLBACK (boards_attempt_model_start_again) },
  { "lesson.next", G_CALLBACK (boards_attempt_model_next) },
  { "lesson.task", G_CALLBACK (boards_lesson_model_speak_task), NULL, GDK_KEY_t },
  { NULL },
};

static void
read_aloud (BoardsLessonPage *self)
{
  g_autofree char *text = boards_attempt_model_dup_narration (boards_page_get_model (self));

  boards_read_aloud (GTK_WIDGET (self), text);
}

static void
show_position (BoardsLessonPage *self)
{
  BoardsPly *ply = boards_game_get_last_ply (self->game);

  boards_move_input_set_position (self->input, boards_game_get_rules (self->game),
                                  boards_game_get_position (self->game),
                                  ply != NULL ? boards_ply_get_move (ply) : NULL);
}

static void
on_moved (BoardsLessonPage *self, BoardsPly *ply)
{
  boards_move_input_play_to (self->input, boards_ply_get_move (ply),
                             boards_game_get_position (self->game));
}

static void
show_attempt (BoardsLessonPage *self, BoardsAttempt *attempt)
{
  g_set_object (&self->game, boards_attempt_get_game (attempt));
  show_position (self);
  boards_move_input_hide_moves (self->input, boards_attempt_get_puzzle (attempt)->goal ==
                                                 BOARDS_GOAL_LEGAL_MOVE);
  boards_playable_board_set_cursor (self->board,
                                    boards_page_model_get_cursor (boards_page_get_model (self)));
}

static void
show_report (BoardsLessonPage *self, const BoardsReport *report)
{
  self->report = report;
  if (report == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  adw_bin_set_child (self->result, report != NULL ? boards_result_card_new (report, NULL) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->result), report != NULL);
  boards_adaptive_layout_set_roomy (self->layout, report != NULL);
  if (report != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_model_updated (BoardsLessonPage *self)
{
  BoardsGameModel *model = boards_page_get_model (self);
  double fraction;
  g_autofree char *count = boards_game_model_describe_counter (model, &fraction);
  const BoardsReport *report;
  gboolean can_move;
  BoardsMarks marks;

  if (boards_game_model_get_game (model) != self->game)
    show_attempt (self, boards_attempt_model_get_attempt (model));

  g_object_get (model, "can-move", &can_move, "report", &report, NULL);
  boards_game_model_get_marks (model, &marks);
  boards_move_input_set_enabled (self->input, can_move);
  boards_move_input_set_extra_marks (self->input, &marks);
  gtk_label_set_text (self->count, count);
  if (report != self->report)
    show_report (self, report);
}

static void
on_entry_activate (BoardsLessonPage *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));

  if (boards_move_input_type (self->input, text))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

/* The entry is clutter to a child who plays with the pointer, so it waits for its key. */
static void
type_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_set_visible (BOARDS_LESSON_PAGE (widget)->entry, TRUE);
  gtk_widget_grab_focus (BOARDS_LESSON_PAGE (widget)->entry);
}

static gboolean
return_to_board (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_LESSON_PAGE (widget)->board));
}

static gboolean
boards_lesson_page_grab_focus (GtkWidget *widget)
{
  BoardsLessonPage *self = BOARDS_LESSON_PAGE (widget);

  return gtk_widget_grab_focus (self->report != NULL ? adw_bin_get_child (self->result)
                                                     : GTK_WIDGET (self->board));
}

static void
set_up_entry (BoardsLessonPage *self, gpointer model)
{
  const char *example = boards_rules_get_info (boards_page_model_get_rules (model))->move_example;
  /* Translators: %s is an example of a move, such as “22-18”. */
  g_autofree char *prompt = g_strdup_printf (_ ("Type a move, like %s"), _ (example));

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->entry), prompt);
  boards_bind_text (model, "typed-move", self->entry);
  gtk_widget_set_visible (self->entry, gtk_entry_get_text_length (GTK_ENTRY (self->entry)) > 0);
}

static void
boards_lesson_page_constructed (GObject *object)
{
  BoardsLessonPage *self = BOARDS_LESSON_PAGE (object);
  gpointer model = boards_page_get_model (self);

  G_OBJECT_CLASS (boards_lesson_page_parent_class)->constructed (object);

  g_signal_connect_object (self->input, "move", G_CALLBACK (boards_game_model_move), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "blocked", G_CALLBACK (boards_game_model_refuse_input),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "message", G_CALLBACK (boards_board_model_set_message),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "refused", G_CALLBACK (boards_attempt_model_note_refusal),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "jumped", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::message",
                           G_CALLBACK (boards_adaptive_layout_scroll_to_top), self->layout,
                           G_CONNECT_SWAPPED);
  boards_follow_signal (model, "updated", G_CALLBACK (on_model_updated), self);
  boards_follow_signal (model, "narrate", G_CALLBACK (read_aloud), self);

  boards_playable_board_bind (self->board, model);
  boards_status_card_follow (self->status, model);
  boards_step_dots_follow (self->dots, model);
  set_up_entry (self, model);
}

static void
boards_lesson_page_dispose (GObject *object)
{
  g_clear_object (&BOARDS_LESSON_PAGE (object)->input);
  g_clear_object (&BOARDS_LESSON_PAGE (object)->game);

  G_OBJECT_CLASS (boards_lesson_page_parent_class)->dispose (object);
}

static void
boards_lesson_page_class_init (BoardsLessonPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_lesson_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = boards_lesson_page_dispose;
  widget_class->grab_focus = boards_lesson_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "lesson.type", NULL, type_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_slash, 0, "lesson.type", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Divide, 0, "lesson.type", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, return_to_board, NULL);

  g_type_ensure (BOARDS_TYPE_ADAPTIVE_LAYOUT);
  g_type_ensure (BOARDS_TYPE_PLAYABLE_BOARD);
  g_type_ensure (BOARDS_TYPE_READ_ALOUD_BUTTON);
  g_type_ensure (BOARDS_TYPE_STATUS_CARD);
  g_type_ensure (BOARDS_TYPE_STEP_DOTS);
  boards_page_class_set_template (widget_class, "boards-lesson-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, layout);
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, dots);
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, board);
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, result);
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, count);
  gtk_widget_class_bind_template_child (widget_class, BoardsLessonPage, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback (widget_class, read_aloud);
}

static void
boards_lesson_page_init (BoardsLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->input = boards_move_input_new (self->board);
  boards_move_input_pick_up_by_itself (self->input);
}
