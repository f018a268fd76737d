/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-editor-page.h"

#include <glib/gi18n.h>

#include "boards-adaptive-layout.h"
#include "boards-board-binding.h"
#include "boards-editor-model.h"
#include "boards-palette.h"
#include "boards-play-dialog.h"
#include "boards-speech.h"
#include "boards-status-card.h"
#include "boards-widgets.h"

struct _BoardsEditorPage
{
  BoardsPage parent_instance;

  AdwBin *pieces;
  BoardsPlayableBoard *board;
  BoardsStatusCard *status;
  GtkWidget *main_buttons;
  GtkWidget *play_button;
  GtkWidget *puzzle_button;
  AdwBin *turns;
  GtkWidget *entry;
  AdwBin *games;
};

G_DEFINE_FINAL_TYPE (BoardsEditorPage, boards_editor_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "editor.tool", NULL, "tool" },
  { "editor.turn", NULL, "turn" },
  { "editor.game", NULL, "game" },
  { "editor.start", G_CALLBACK (boards_editor_model_set_start) },
  { "editor.clear", G_CALLBACK (boards_editor_model_clear) },
  { "editor.flip", G_CALLBACK (boards_board_model_flip), NULL, GDK_KEY_f },
  { "editor.undo", G_CALLBACK (boards_editor_model_undo), "can-undo", GDK_KEY_z, GDK_CONTROL_MASK,
    N_ ("There is no change to undo.") },
  { "editor.read-position", G_CALLBACK (boards_board_model_speak_position) },
  { "editor.study", G_CALLBACK (boards_editor_model_study), "can-study" },
  { "editor.puzzle", G_CALLBACK (boards_editor_model_make_puzzle), "can-play" },
  { NULL },
};

static BoardsRules *
get_rules (BoardsEditorPage *self)
{
  return boards_page_model_get_rules (boards_page_get_model (self));
}

static const BoardsPosition *
get_position (BoardsEditorPage *self)
{
  return boards_board_model_get_position (boards_page_get_model (self));
}

static void
show_position (BoardsEditorPage *self)
{
  boards_board_set_position (boards_playable_board_get_board (self->board), get_rules (self),
                             get_position (self));
}

static void
show_palettes (BoardsEditorPage *self)
{
  adw_bin_set_child (self->pieces, boards_palette_new_for_pieces (get_rules (self), "editor.tool"));
  adw_bin_set_child (self->turns, boards_palette_new_for_turns (get_rules (self), "editor.turn"));
}

static void
enable_play (BoardsEditorPage *self)
{
  gboolean can_play;

  g_object_get (boards_page_get_model (self), "can-play", &can_play, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.play", can_play);
}

static gboolean
on_lift (BoardsEditorPage *self, guint square)
{
  return get_position (self)->squares[square] != BOARDS_NO_PIECE;
}

static gboolean
put_at_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (widget);
  guint piece = g_variant_get_uint32 (arguments);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->board)) == NULL ||
      piece > boards_rules_get_info (get_rules (self))->n_pieces)
    return GDK_EVENT_PROPAGATE;

  boards_editor_model_put (boards_page_get_model (self),
                           boards_playable_board_get_cursor (self->board), piece);
  return GDK_EVENT_STOP;
}

static gboolean
boards_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_EDITOR_PAGE (widget)->board));
}

static void
boards_editor_page_constructed (GObject *object)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (object);
  BoardsEditorModel *model = boards_page_get_model (self);

  G_OBJECT_CLASS (boards_editor_page_parent_class)->constructed (object);

  g_signal_connect_object (self->board, "choose", G_CALLBACK (boards_editor_model_use_tool), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "drop", G_CALLBACK (boards_editor_model_move_piece), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->entry, "activate", G_CALLBACK (boards_editor_model_apply_text),
                           model, G_CONNECT_SWAPPED);
  boards_follow_signal (model, "updated", G_CALLBACK (show_position), self);
  boards_follow_signal (model, "notify::game", G_CALLBACK (show_palettes), self);
  boards_follow_signal (model, "notify::can-play", G_CALLBACK (enable_play), self);
  boards_playable_board_bind (self->board, model);
  boards_status_card_follow (self->status, model);
  boards_bind_text (model, "text", self->entry);
  adw_bin_set_child (self->games, boards_palette_new_for_games ("editor.game"));
  gtk_widget_add_css_class (boards_editor_model_get_for_homework (model) ? self->puzzle_button
                                                                         : self->play_button,
                            "suggested-action");
}

static void
boards_editor_page_class_init (BoardsEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_editor_page_constructed;
  widget_class->grab_focus = boards_editor_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "editor.play", NULL, boards_play_from_here_action);
  for (guint piece = BOARDS_NO_PIECE; piece <= GDK_KEY_9 - GDK_KEY_0; piece++)
    {
      gtk_widget_class_add_binding (widget_class, GDK_KEY_0 + piece, 0, put_at_cursor, "u", piece);
      gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_0 + piece, 0, put_at_cursor, "u",
                                    piece);
    }
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, put_at_cursor, "u",
                                BOARDS_NO_PIECE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_BackSpace, 0, put_at_cursor, "u",
                                BOARDS_NO_PIECE);

  g_type_ensure (BOARDS_TYPE_ADAPTIVE_LAYOUT);
  g_type_ensure (BOARDS_TYPE_PLAYABLE_BOARD);
  g_type_ensure (BOARDS_TYPE_STATUS_CARD);
  boards_page_class_set_template (widget_class, "boards-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, pieces);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, board);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, main_buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, puzzle_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, turns);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsEditorPage, games);
  gtk_widget_class_bind_template_callback (widget_class, on_lift);
}

static void
boards_editor_page_init (BoardsEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->main_buttons);
  /* Or its tooltip would be read after its name, which is the same */
  boards_set_accessible_description (self->entry, NULL);
}
