/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-panel.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "boards-adaptive-layout.h"
#include "boards-bindings.h"
#include "boards-board-binding.h"
#include "boards-button-bar.h"
#include "boards-counter.h"
#include "boards-focus.h"
#include "boards-game-model.h"
#include "boards-model-actions.h"
#include "boards-move-input.h"
#include "boards-move-list-view.h"
#include "boards-player-bar.h"
#include "boards-result-card.h"
#include "boards-speech.h"
#include "boards-status-card.h"
#include "boards-widgets.h"

struct _BoardsGamePanel
{
  GtkWidget parent_instance;

  BoardsAdaptiveLayout *layout;
  BoardsCounter *counter;
  BoardsPlayableBoard *board;
  BoardsPlayerBar *top_player;
  BoardsPlayerBar *bottom_player;
  GtkBox *column;
  AdwBin *result;
  BoardsStatusCard *status;
  BoardsButtonBar *buttons;
  GtkWidget *flip_button;
  GtkWidget *help_offer;
  BoardsMoveListView *move_list;
  GtkEntry *entry;

  BoardsGameModel *model;
  BoardsMoveInput *input;
  BoardsGame *game;
  const BoardsReport *report; /* The one that `result` shows */
  gboolean roomy;
  char *result_note;
};

enum
{
  PROP_MODEL = 1,
  PROP_ROOMY,
  PROP_RESULT_NOTE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsGamePanel,
                               boards_game_panel,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (buildable);

  if (g_strcmp0 (type, "button") == 0)
    gtk_widget_insert_before (GTK_WIDGET (child), GTK_WIDGET (self->buttons), self->flip_button);
  else if (g_strcmp0 (type, "card") == 0)
    gtk_box_insert_child_after (self->column, GTK_WIDGET (child),
                                gtk_widget_get_prev_sibling (GTK_WIDGET (self->move_list)));
  else if (g_strcmp0 (type, "notice") == 0)
    {
      gtk_box_prepend (self->column, GTK_WIDGET (child));
      g_signal_connect_object (child, "show", G_CALLBACK (boards_adaptive_layout_scroll_to_top),
                               self->layout, G_CONNECT_SWAPPED);
    }
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}

static void
show_position (BoardsGamePanel *self)
{
  BoardsPly *ply = boards_game_get_last_ply (self->game);

  boards_move_input_set_position (self->input, boards_game_get_rules (self->game),
                                  boards_game_get_position (self->game),
                                  ply != NULL ? boards_ply_get_move (ply) : NULL);
}

static void
on_moved (BoardsGamePanel *self, BoardsPly *ply, gboolean replayed)
{
  /* Or a held key would queue up animations. */
  if (replayed)
    boards_board_finish_animations (boards_playable_board_get_board (self->board));
  boards_move_input_play (self->input, boards_ply_get_move (ply));
}

static void
show_game (BoardsGamePanel *self, BoardsGame *game)
{
  /* Translators: %s is an example of a move, such as “22-18”. */
  g_autofree char *prompt =
      g_strdup_printf (_ ("Type a move, like %s"),
                       _ (boards_rules_get_info (boards_game_get_rules (game))->move_example));

  g_set_object (&self->game, game);
  gtk_entry_set_placeholder_text (self->entry, prompt);
  boards_move_list_view_set_game (self->move_list, game);
  show_position (self);
  boards_playable_board_set_cursor (self->board, boards_page_model_get_cursor (self->model));
}

/* A note that comes with the result is read as part of it. */
static void
speak_result_note (BoardsGamePanel *self)
{
  const BoardsReport *report = NULL;

  if (self->report != NULL)
    g_object_get (self->model, "report", &report, NULL);
  if (report != NULL && report == self->report)
    boards_speak (GTK_WIDGET (self), self->result_note);
}

static void
show_report (BoardsGamePanel *self, const BoardsReport *report)
{
  self->report = report;
  if (report == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  adw_bin_set_child (self->result,
                     report != NULL ? boards_result_card_new (report, self->result_note) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->result), report != NULL);
  boards_adaptive_layout_set_roomy (self->layout, self->roomy || report != NULL);
  if (report != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_players (BoardsGamePanel *self)
{
  BoardsSide bottom = boards_board_model_get_flipped (BOARDS_BOARD_MODEL (self->model))
                          ? BOARDS_BLACK
                          : BOARDS_WHITE;

  boards_player_bar_show (self->top_player, self->model, boards_side_other (bottom));
  boards_player_bar_show (self->bottom_player, self->model, bottom);
}

static void
on_resized (BoardsGamePanel *self, gboolean compact)
{
  gboolean is_match = gtk_widget_get_visible (GTK_WIDGET (self->top_player));

  boards_player_bar_set_compact (self->top_player, compact);
  boards_player_bar_set_compact (self->bottom_player, compact);
  boards_button_bar_set_labelled (self->buttons, is_match && !compact);
}

static void
on_model_updated (BoardsGamePanel *self)
{
  double fraction = 0;
  g_autofree char *count = boards_game_model_describe_counter (self->model, &fraction);
  const BoardsReport *report;
  gboolean can_move;
  BoardsMarks marks;

  if (boards_game_model_get_game (self->model) != self->game)
    show_game (self, boards_game_model_get_game (self->model));

  g_object_get (self->model, "can-move", &can_move, "report", &report, NULL);
  boards_game_model_get_marks (self->model, &marks);
  boards_move_input_set_enabled (self->input, can_move);
  boards_move_input_set_extra_marks (self->input, &marks);
  boards_counter_set_count (self->counter, count, fraction);
  show_players (self);
  if (report != self->report)
    show_report (self, report);
}

static void
on_entry_activate (BoardsGamePanel *self)
{
  g_autofree char *text =
      g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry))));

  /* A refused text stays, and "/" selects it, to be corrected or typed over. */
  if (boards_move_input_type (self->input, text))
    {
      gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
      boards_adaptive_layout_scroll_to_top (self->layout);
    }
}

static void
type_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (BOARDS_GAME_PANEL (widget)->entry));
}

static gboolean
return_to_board (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_GAME_PANEL (widget)->board));
}

static void
set_model (BoardsGamePanel *self, BoardsGameModel *model)
{
  if (self->model != NULL)
    return;

  self->model = g_object_ref (model);
  g_signal_connect_object (self->input, "move", G_CALLBACK (boards_game_model_move), model,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "blocked", G_CALLBACK (boards_game_model_refuse_input),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "message", G_CALLBACK (boards_board_model_set_message),
                           model, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "jumped", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "annotated", G_CALLBACK (boards_move_list_view_refresh),
                           self->move_list, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::message",
                           G_CALLBACK (boards_adaptive_layout_scroll_to_top), self->layout,
                           G_CONNECT_SWAPPED);
  boards_follow_signal (model, "updated", G_CALLBACK (on_model_updated), self);
  boards_playable_board_bind (self->board, model);
  boards_status_card_follow (self->status, model);
  boards_bind_text (model, "typed-move", self->entry);
  boards_connect_model_actions (GTK_WIDGET (self), model);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODEL]);
}

static gboolean
boards_game_panel_grab_focus (GtkWidget *widget)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (widget);

  return gtk_widget_grab_focus (self->report != NULL ? adw_bin_get_child (self->result)
                                                     : GTK_WIDGET (self->board));
}

static void
boards_game_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (object);

  if (id == PROP_MODEL)
    g_value_set_object (value, self->model);
  else if (id == PROP_ROOMY)
    g_value_set_boolean (value, self->roomy);
  else if (id == PROP_RESULT_NOTE)
    g_value_set_string (value, self->result_note);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_game_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (object);

  switch (id)
    {
    case PROP_MODEL:
      if (g_value_get_object (value) != NULL)
        set_model (self, BOARDS_GAME_MODEL (g_value_get_object (value)));
      break;
    case PROP_ROOMY:
      self->roomy = g_value_get_boolean (value);
      boards_adaptive_layout_set_roomy (self->layout, self->roomy || self->report != NULL);
      break;
    case PROP_RESULT_NOTE:
      g_free (self->result_note);
      self->result_note = g_value_dup_string (value);
      speak_result_note (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_game_panel_dispose (GObject *object)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (object);

  g_clear_object (&self->input);
  boards_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->game);
  g_clear_object (&self->model);
  g_clear_pointer (&self->result_note, g_free);

  G_OBJECT_CLASS (boards_game_panel_parent_class)->dispose (object);
}

static void
boards_game_panel_class_init (BoardsGamePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsModelAction actions[] = {
    { "table.flip", G_CALLBACK (boards_board_model_flip), NULL, GDK_KEY_f },
    { "table.first", G_CALLBACK (boards_game_model_go_to_start), NULL, GDK_KEY_Home,
      GDK_CONTROL_MASK },
    { "table.previous", G_CALLBACK (boards_game_model_go_back_one), NULL, GDK_KEY_Left,
      GDK_CONTROL_MASK },
    { "table.next", G_CALLBACK (boards_game_model_go_forward_one), NULL, GDK_KEY_Right,
      GDK_CONTROL_MASK },
    { "table.last", G_CALLBACK (boards_game_model_go_to_end), NULL, GDK_KEY_End, GDK_CONTROL_MASK },
    { "table.next-variation", G_CALLBACK (boards_game_model_next_variation), NULL, GDK_KEY_Down,
      GDK_CONTROL_MASK },
    { "table.leave-variation", G_CALLBACK (boards_game_model_leave_variation), NULL, GDK_KEY_Up,
      GDK_CONTROL_MASK },
    { "table.repeat", G_CALLBACK (boards_game_model_speak_last_move) },
    { "table.read-counter", G_CALLBACK (boards_game_model_speak_counter) },
    { NULL },
  };

  object_class->get_property = boards_game_panel_get_property;
  object_class->set_property = boards_game_panel_set_property;
  object_class->dispose = boards_game_panel_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_game_panel_grab_focus;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_PAGE_MODEL, BOARDS_PARAM_WRITABLE);
  properties[PROP_ROOMY] = g_param_spec_boolean ("roomy", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  properties[PROP_RESULT_NOTE] =
      g_param_spec_string ("result-note", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "table.type", NULL, type_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_slash, 0, "table.type", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Divide, 0, "table.type", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, return_to_board, NULL);

  g_type_ensure (BOARDS_TYPE_ADAPTIVE_LAYOUT);
  g_type_ensure (BOARDS_TYPE_BUTTON_BAR);
  g_type_ensure (BOARDS_TYPE_COUNTER);
  g_type_ensure (BOARDS_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (BOARDS_TYPE_PLAYABLE_BOARD);
  g_type_ensure (BOARDS_TYPE_PLAYER_BAR);
  g_type_ensure (BOARDS_TYPE_STATUS_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, layout);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, counter);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, board);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, top_player);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, bottom_player);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, column);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, result);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, flip_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, help_offer);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, move_list);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_panel_init (BoardsGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->help_offer);
  self->input = boards_move_input_new (self->board);
}
