/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-binding.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-board-binding.h"
#include "boards-focus.h"
#include "boards-keys.h"
#include "boards-projector.h"
#include "boards-result-card.h"
#include "boards-speech.h"

struct _BoardsGameBinding
{
  GObject parent_instance;

  BoardsGameWidgets widgets;
  BoardsMoveInput *input;
  BoardsGameModel *model;
  BoardsGame *game;
  const BoardsReport *report; /* The one that is shown */
  char *result_note;
};

static guint game_changed_signal;

G_DEFINE_FINAL_TYPE (BoardsGameBinding, boards_game_binding, G_TYPE_OBJECT)

static void
show_position (BoardsGameBinding *self)
{
  BoardsPly *ply = boards_game_get_last_ply (self->game);

  boards_move_input_set_position (self->input, boards_game_get_rules (self->game),
                                  boards_game_get_position (self->game),
                                  ply != NULL ? boards_ply_get_move (ply) : NULL);
}

static void
on_moved (BoardsGameBinding *self, BoardsPly *ply, gboolean replayed)
{
  /* Or a held key would queue up animations. */
  if (replayed)
    boards_board_finish_animations (boards_playable_board_get_board (self->widgets.board));
  boards_move_input_play_to (self->input, boards_ply_get_move (ply),
                             boards_game_get_position (self->game));
}

static void
show_game (BoardsGameBinding *self, BoardsGame *game)
{
  /* Translators: %s is an example of a move, such as “22-18”. */
  g_autofree char *prompt =
      g_strdup_printf (_ ("Type a move, like %s"),
                       _ (boards_rules_get_info (boards_game_get_rules (game))->move_example));

  g_set_object (&self->game, game);
  gtk_entry_set_placeholder_text (self->widgets.entry, prompt);
  show_position (self);
  g_signal_emit (self, game_changed_signal, 0, game);
  boards_playable_board_set_cursor (self->widgets.board,
                                    boards_page_model_get_cursor (self->model));
}

static void
show_report (BoardsGameBinding *self, const BoardsReport *report)
{
  self->report = report;
  if (report == NULL)
    boards_game_binding_grab_focus (self);
  adw_bin_set_child (self->widgets.result,
                     report != NULL ? boards_result_card_new (report, self->result_note) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->widgets.result), report != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->widgets.status), report == NULL);
  boards_adaptive_layout_set_roomy (self->widgets.layout, report != NULL);
  if (report != NULL)
    boards_game_binding_grab_focus (self);
}

static void
on_model_updated (BoardsGameBinding *self)
{
  const BoardsReport *report;
  gboolean can_move;
  BoardsMarks marks;

  if (boards_game_model_get_game (self->model) != self->game)
    show_game (self, boards_game_model_get_game (self->model));

  g_object_get (self->model, "can-move", &can_move, "report", &report, NULL);
  boards_game_model_get_marks (self->model, &marks);
  boards_move_input_set_enabled (self->input, can_move);
  boards_move_input_set_extra_marks (self->input, &marks);
  if (report != self->report)
    show_report (self, report);
}

static void
on_entry_activate (BoardsGameBinding *self, GtkEditable *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (entry)));
  gboolean stays = boards_game_model_keeps_typing (self->model);

  /* A refused text stays, and "/" selects it, to be corrected or typed over. */
  if (stays ? boards_move_input_type_next (self->input, text)
            : boards_move_input_type (self->input, text))
    {
      gtk_editable_set_text (entry, "");
      if (!stays)
        boards_adaptive_layout_scroll_to_top (self->widgets.layout);
    }
  else if (stays)
    gtk_editable_select_region (entry, 0, -1);
}

/* The reason for a refused move may have scrolled the entry away. */
static void
on_entry_changed (GtkWidget *entry)
{
  if (gtk_widget_get_focus_child (entry) != NULL &&
      gtk_entry_get_text_length (GTK_ENTRY (entry)) > 0)
    boards_focus_reveal (entry);
}

/* A message that goes away must not take the view from a field that is being typed in. */
static void
on_message_changed (BoardsGameBinding *self)
{
  GtkRoot *root = gtk_widget_get_root (self->widgets.owner);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  g_autofree char *message = NULL;

  g_object_get (self->model, "message", &message, NULL);
  if ((message != NULL && *message != '\0') || !(GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus)))
    boards_adaptive_layout_scroll_to_top (self->widgets.layout);
}

static void
go_to_entry (gpointer self)
{
  GtkWidget *entry = GTK_WIDGET (BOARDS_GAME_BINDING (self)->widgets.entry);

  gtk_widget_set_visible (entry, TRUE);
  gtk_widget_grab_focus (entry);
}

static void
escape (gpointer self)
{
  const BoardsGameWidgets *widgets = &BOARDS_GAME_BINDING (self)->widgets;
  gboolean is_typing = gtk_widget_get_focus_child (GTK_WIDGET (widgets->entry)) != NULL;

  if (!is_typing && boards_projector_is_active (widgets->owner))
    gtk_widget_activate_action (widgets->owner, "projector.leave", NULL);
  else
    gtk_widget_grab_focus (GTK_WIDGET (widgets->board));
}

static void
boards_game_binding_finalize (GObject *object)
{
  BoardsGameBinding *self = BOARDS_GAME_BINDING (object);

  g_object_unref (self->input);
  g_clear_object (&self->game);
  g_clear_object (&self->model);
  g_free (self->result_note);

  G_OBJECT_CLASS (boards_game_binding_parent_class)->finalize (object);
}

static void
boards_game_binding_class_init (BoardsGameBindingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_game_binding_finalize;

  game_changed_signal = g_signal_new ("game-changed", BOARDS_TYPE_GAME_BINDING, G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 1, BOARDS_TYPE_GAME);
}

static void
boards_game_binding_init (BoardsGameBinding *self)
{
}

BoardsGameBinding *
boards_game_binding_new (const BoardsGameWidgets *widgets)
{
  static const BoardsKey keys[] = {
    { "slash|KP_Divide", go_to_entry },
    { "Escape", escape },
  };
  BoardsGameBinding *self;

  g_return_val_if_fail (widgets != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_GAME_BINDING, NULL);
  self->widgets = *widgets;
  self->input = boards_move_input_new (widgets->board);
  boards_keys_add (widgets->owner, keys, G_N_ELEMENTS (keys), G_OBJECT (self));
  g_signal_connect_object (widgets->entry, "activate", G_CALLBACK (on_entry_activate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (widgets->entry, "changed", G_CALLBACK (on_entry_changed), NULL);
  return self;
}

void
boards_game_binding_set_model (BoardsGameBinding *self, BoardsGameModel *model)
{
  g_return_if_fail (BOARDS_IS_GAME_BINDING (self) && self->model == NULL);
  g_return_if_fail (BOARDS_IS_GAME_MODEL (model));

  self->model = g_object_ref (model);
  g_signal_connect_object (self->input, "move", G_CALLBACK (boards_game_model_move), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "blocked", G_CALLBACK (boards_game_model_refuse_input),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "message", G_CALLBACK (boards_board_model_set_message),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "jumped", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::message", G_CALLBACK (on_message_changed), self,
                           G_CONNECT_SWAPPED);
  boards_follow_signal (model, "updated", G_CALLBACK (on_model_updated), self);
  boards_playable_board_bind (self->widgets.board, model);
  boards_status_card_follow (self->widgets.status, model);
  boards_bind_text (model, "typed-move", self->widgets.entry);
}

BoardsMoveInput *
boards_game_binding_get_input (BoardsGameBinding *self)
{
  g_return_val_if_fail (BOARDS_IS_GAME_BINDING (self), NULL);

  return self->input;
}

void
boards_game_binding_set_result_note (BoardsGameBinding *self, const char *note)
{
  const BoardsReport *report = NULL;

  g_return_if_fail (BOARDS_IS_GAME_BINDING (self));

  g_free (self->result_note);
  self->result_note = g_strdup (note);

  /* A note that comes with a new result is read as part of it. */
  if (self->report != NULL)
    g_object_get (self->model, "report", &report, NULL);
  if (report != NULL && report == self->report)
    boards_speak (self->widgets.owner, note);
}

gboolean
boards_game_binding_grab_focus (BoardsGameBinding *self)
{
  g_return_val_if_fail (BOARDS_IS_GAME_BINDING (self), FALSE);

  return gtk_widget_grab_focus (self->report != NULL ? adw_bin_get_child (self->widgets.result)
                                                     : GTK_WIDGET (self->widgets.board));
}
