/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-panel.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-adaptive-layout.h"
#include "boards-keys.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsGamePanel
{
  GtkWidget parent_instance;

  BoardsCounter *counter;
  BoardsPlayableBoard *grid;
  GtkBox *panel;
  AdwBin *headline;
  BoardsStatusCard *status;
  GtkBox *buttons;
  GtkWidget *flip_button;
  BoardsMoveListView *sheet;
  GtkEntry *entry;

  BoardsAdaptiveLayout *stage;
  BoardsMoveInput *input;
  BoardsGame *game;
  GSignalGroup *game_signals;
  BoardsMarks marks;
  gboolean show_danger;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (BoardsGamePanel, boards_game_panel, GTK_TYPE_WIDGET)

static void
update_marks (BoardsGamePanel *self)
{
  BoardsMarks marks = self->marks;

  if (self->show_danger && boards_game_get_outcome (self->game).result == BOARDS_RESULT_NONE)
    marks.squares[BOARDS_MARK_DANGER] = boards_rules_get_danger (
        boards_game_get_rules (self->game), boards_game_get_position (self->game));

  boards_move_input_set_extra_marks (self->input, &marks);
}

static void
speak_last_move (BoardsGamePanel *self)
{
  BoardsPly *ply = boards_game_get_last_ply (self->game);
  g_autofree char *text = ply != NULL ? boards_ply_describe (ply) : NULL;

  boards_speak (GTK_WIDGET (self), text != NULL ? text : _ ("The start of the game."));
  boards_speak (GTK_WIDGET (self), boards_game_get_node (self->game)->comment);
}

static void
emit_changed (BoardsGamePanel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Returns the counter's text if that has changed. */
static const char *
update_panel (BoardsGamePanel *self)
{
  boards_game_panel_set_marks (self, NULL);
  boards_status_card_set_message (self->status, NULL);

  return boards_counter_set_position (self->counter, boards_game_get_rules (self->game),
                                      boards_game_get_position (self->game));
}

static void
show_position (BoardsGamePanel *self)
{
  BoardsPly *ply = boards_game_get_last_ply (self->game);

  boards_move_input_set_position (self->input, boards_game_get_rules (self->game),
                                  boards_game_get_position (self->game),
                                  ply != NULL ? boards_ply_get_move (ply) : NULL);
  update_panel (self);
  emit_changed (self);
}

static void
on_jumped (BoardsGamePanel *self)
{
  boards_speech_cancel (GTK_WIDGET (self));
  speak_last_move (self);
  show_position (self);
}

static void
on_moved (BoardsGamePanel *self, BoardsPly *ply)
{
  boards_move_input_play (self->input, boards_ply_get_move (ply));
  speak_last_move (self);
  boards_speak (GTK_WIDGET (self), update_panel (self));
  emit_changed (self);
}

static void
show_message (BoardsGamePanel *self, const char *message)
{
  boards_status_card_set_message (self->status, message);
  boards_adaptive_layout_rewind (self->stage);
}

static void
on_entry_activate (BoardsGamePanel *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));

  /* First, since the move may end the game and send the focus on from the board. */
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  boards_board_finish_animations (boards_game_panel_get_board (self));

  /* A refused text stays, and "/" selects it, to be mended or typed over. */
  if (*text == '\0' || boards_move_input_type (self->input, text))
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
}

/* Actions */

static void
flip_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsBoard *board = boards_game_panel_get_board (BOARDS_GAME_PANEL (widget));

  boards_board_set_flipped (board, !boards_board_get_layout (board)->flipped);
  boards_speak (widget, boards_board_get_layout (board)->flipped ? _ ("Black is at the bottom.")
                                                                 : _ ("White is at the bottom."));
}

static void
go_to_ply (BoardsGamePanel *self, guint ply)
{
  boards_board_finish_animations (boards_game_panel_get_board (self));
  boards_game_go_to_ply (self->game, ply);
}

static void
first_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_to_ply (BOARDS_GAME_PANEL (widget), 0);
}

static void
previous_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_to_ply (BOARDS_GAME_PANEL (widget),
             MAX (boards_game_get_ply (BOARDS_GAME_PANEL (widget)->game), 1) - 1);
}

static void
next_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_to_ply (BOARDS_GAME_PANEL (widget),
             boards_game_get_ply (BOARDS_GAME_PANEL (widget)->game) + 1);
}

static void
last_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_to_ply (BOARDS_GAME_PANEL (widget), G_MAXUINT);
}

/* Goes round the moves that the record has in place of the last one. */
static void
next_variation_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsGame *game = BOARDS_GAME_PANEL (widget)->game;
  BoardsNode *node = boards_game_get_node (game);

  if (node->parent == NULL || node->parent->next->alternative == NULL)
    boards_speak (widget, _ ("There is no other move here."));
  else
    boards_game_go_to_node (game,
                            node->alternative != NULL ? node->alternative : node->parent->next);
}

/* Goes to the move that this variation replaces. */
static void
leave_variation_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsGame *game = BOARDS_GAME_PANEL (widget)->game;
  BoardsNode *node = boards_game_get_node (game);

  while (node->parent != NULL && node->parent->next == node)
    node = node->parent;

  if (node->parent != NULL)
    boards_game_go_to_node (game, node->parent->next);
}

static void
type_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (BOARDS_GAME_PANEL (widget)->entry));
}

static void
repeat_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  speak_last_move (BOARDS_GAME_PANEL (widget));
}

static void
read_counter_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *text = boards_counter_describe (BOARDS_GAME_PANEL (widget)->counter);

  boards_speak (widget, text);
}

static gboolean
return_to_board (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (widget);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const BoardsAction actions[] = {
    { "table.flip", flip_action, GDK_KEY_f, 0 },
    { "table.first", first_action, GDK_KEY_Home, GDK_CONTROL_MASK },
    { "table.previous", previous_action, GDK_KEY_Left, GDK_CONTROL_MASK },
    { "table.next", next_action, GDK_KEY_Right, GDK_CONTROL_MASK },
    { "table.last", last_action, GDK_KEY_End, GDK_CONTROL_MASK },
    { "table.next-variation", next_variation_action, GDK_KEY_Down, GDK_CONTROL_MASK },
    { "table.leave-variation", leave_variation_action, GDK_KEY_Up, GDK_CONTROL_MASK },
    { "table.type", type_action, GDK_KEY_slash, 0 },
    { "table.repeat", repeat_action, GDK_KEY_r, 0 },
    { "table.read-counter", read_counter_action, GDK_KEY_c, 0 },
  };

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Divide, 0, "table.type", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, return_to_board, NULL);
}

/* Widget */

static gboolean
boards_game_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_GAME_PANEL (widget)->grid));
}

static void
boards_game_panel_dispose (GObject *object)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->input);
  boards_widget_remove_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (boards_game_panel_parent_class)->dispose (object);
}

static void
boards_game_panel_class_init (BoardsGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_game_panel_dispose;
  widget_class->grab_focus = boards_game_panel_grab_focus;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_GAME_PANEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (BOARDS_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (BOARDS_TYPE_STATUS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, panel);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, headline);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, flip_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, sheet);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);

  install_actions (widget_class);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_panel_init (BoardsGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->counter = BOARDS_COUNTER (boards_counter_new ());
  self->grid = BOARDS_PLAYABLE_BOARD (boards_playable_board_new ());
  self->stage = BOARDS_ADAPTIVE_LAYOUT (boards_adaptive_layout_new (
      GTK_WIDGET (self->counter), GTK_WIDGET (self->grid), GTK_WIDGET (self->panel)));
  gtk_widget_set_parent (GTK_WIDGET (self->stage), GTK_WIDGET (self));

  self->input = boards_move_input_new (self->grid);
  g_signal_connect_object (self->input, "message", G_CALLBACK (show_message), self,
                           G_CONNECT_SWAPPED);

  self->game_signals = g_signal_group_new (BOARDS_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (on_moved), self);
  g_signal_group_connect_swapped (self->game_signals, "jumped", G_CALLBACK (on_jumped), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::result", G_CALLBACK (emit_changed),
                                  self);
}

GtkWidget *
boards_game_panel_new (void)
{
  return g_object_new (BOARDS_TYPE_GAME_PANEL, NULL);
}

void
boards_game_panel_set_game (BoardsGamePanel *self, BoardsGame *game)
{
  const BoardsGameInfo *info = boards_rules_get_info (boards_game_get_rules (game));
  /* Translators: %s is an example of a move, such as “22-18”. */
  g_autofree char *prompt = g_strdup_printf (_ ("Type a move, like %s"), _ (info->move_example));

  g_signal_group_set_target (self->game_signals, game);
  g_set_object (&self->game, game);

  gtk_entry_set_placeholder_text (self->entry, prompt);
  boards_move_list_view_set_game (self->sheet, game);
  show_position (self);
}

BoardsGame *
boards_game_panel_get_game (BoardsGamePanel *self)
{
  return self->game;
}

BoardsPlayableBoard *
boards_game_panel_get_grid (BoardsGamePanel *self)
{
  return self->grid;
}

BoardsBoard *
boards_game_panel_get_board (BoardsGamePanel *self)
{
  return boards_playable_board_get_board (self->grid);
}

BoardsMoveInput *
boards_game_panel_get_input (BoardsGamePanel *self)
{
  return self->input;
}

BoardsCounter *
boards_game_panel_get_counter (BoardsGamePanel *self)
{
  return self->counter;
}

BoardsStatusCard *
boards_game_panel_get_status (BoardsGamePanel *self)
{
  return self->status;
}

BoardsMoveListView *
boards_game_panel_get_sheet (BoardsGamePanel *self)
{
  return self->sheet;
}

GtkWidget *
boards_game_panel_add_button (BoardsGamePanel *self,
                              GType type,
                              const char *icon,
                              const char *name,
                              const char *action)
{
  GtkWidget *button = boards_icon_button_new (type, icon, name, action);

  gtk_box_insert_child_after (self->buttons, button,
                              gtk_widget_get_prev_sibling (self->flip_button));
  return button;
}

void
boards_game_panel_add_card (BoardsGamePanel *self, GtkWidget *card)
{
  gtk_box_insert_child_after (self->panel, card,
                              gtk_widget_get_prev_sibling (GTK_WIDGET (self->sheet)));
}

void
boards_game_panel_add_notice (BoardsGamePanel *self, GtkWidget *notice)
{
  gtk_box_prepend (self->panel, notice);
  g_signal_connect_object (notice, "show", G_CALLBACK (boards_adaptive_layout_rewind), self->stage,
                           G_CONNECT_SWAPPED);
}

void
boards_game_panel_set_headline (BoardsGamePanel *self, GtkWidget *card)
{
  adw_bin_set_child (self->headline, card);
  gtk_widget_set_visible (GTK_WIDGET (self->headline), card != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->status), card == NULL);
  boards_adaptive_layout_set_roomy (self->stage, card != NULL);
}

void
boards_game_panel_say (BoardsGamePanel *self, const char *message)
{
  show_message (self, message);
  boards_speak (GTK_WIDGET (self), message);
}

void
boards_game_panel_set_marks (BoardsGamePanel *self, const BoardsMarks *marks)
{
  self->marks = marks != NULL ? *marks : (BoardsMarks){ 0 };
  update_marks (self);
}

void
boards_game_panel_show_danger (BoardsGamePanel *self, gboolean show)
{
  self->show_danger = show;
  update_marks (self);
}
