/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lesson-page.h"

#include <glib/gi18n.h>

#include "boards-game-binding.h"
#include "boards-read-aloud-button.h"
#include "boards-read-aloud.h"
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
  GtkEntry *entry;

  BoardsGameBinding *binding;
};

G_DEFINE_FINAL_TYPE (BoardsLessonPage, boards_lesson_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "lesson.hint", G_CALLBACK (boards_attempt_model_hint), "unsolved", GDK_KEY_h, 0,
    N_ ("Well done!") },
  { "lesson.again", G_CALLBACK (boards_attempt_model_start_again) },
  { "lesson.undo", G_CALLBACK (boards_attempt_model_refuse_undo), NULL, GDK_KEY_z,
    GDK_CONTROL_MASK },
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
on_game_changed (BoardsLessonPage *self)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (boards_page_get_model (self));

  boards_move_input_hide_moves (boards_game_binding_get_input (self->binding),
                                boards_attempt_get_puzzle (attempt)->goal ==
                                    BOARDS_GOAL_LEGAL_MOVE);
}

static void
show_count (BoardsLessonPage *self)
{
  double fraction;
  g_autofree char *count =
      boards_game_model_describe_counter (boards_page_get_model (self), &fraction);

  gtk_label_set_text (self->count, count);
}

static gboolean
boards_lesson_page_grab_focus (GtkWidget *widget)
{
  return boards_game_binding_grab_focus (BOARDS_LESSON_PAGE (widget)->binding);
}

static void
boards_lesson_page_constructed (GObject *object)
{
  BoardsLessonPage *self = BOARDS_LESSON_PAGE (object);
  gpointer model = boards_page_get_model (self);

  G_OBJECT_CLASS (boards_lesson_page_parent_class)->constructed (object);

  boards_game_binding_set_model (self->binding, model);
  g_signal_connect_object (boards_game_binding_get_input (self->binding), "refused",
                           G_CALLBACK (boards_attempt_model_note_refusal), model,
                           G_CONNECT_SWAPPED);
  boards_follow_signal (model, "updated", G_CALLBACK (show_count), self);
  boards_follow_signal (model, "narrate", G_CALLBACK (read_aloud), self);
  boards_step_dots_follow (self->dots, model);

  /* The entry is clutter to a child who plays with the pointer, so it waits for its key. */
  gtk_widget_set_visible (GTK_WIDGET (self->entry), gtk_entry_get_text_length (self->entry) > 0);
}

static void
boards_lesson_page_dispose (GObject *object)
{
  g_clear_object (&BOARDS_LESSON_PAGE (object)->binding);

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
  gtk_widget_class_bind_template_callback (widget_class, read_aloud);
}

static void
boards_lesson_page_init (BoardsLessonPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->binding = boards_game_binding_new (&(BoardsGameWidgets){
      GTK_WIDGET (self), self->layout, self->board, self->status, self->result, self->entry });
  g_signal_connect_swapped (self->binding, "game-changed", G_CALLBACK (on_game_changed), self);
  boards_move_input_pick_up_by_itself (boards_game_binding_get_input (self->binding));
}
