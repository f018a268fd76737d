/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-game-panel.h"

#include "boards-bindings.h"
#include "boards-button-bar.h"
#include "boards-counter.h"
#include "boards-focus.h"
#include "boards-game-binding.h"
#include "boards-model-actions.h"
#include "boards-move-caption.h"
#include "boards-move-list-view.h"
#include "boards-panel-columns.h"
#include "boards-player-bar.h"
#include "boards-projector.h"
#include "boards-scroll-steps.h"
#include "boards-widgets.h"

/* How far fingers move on a touchpad for one notch of a wheel */
#define PIXELS_PER_NOTCH 24

struct _BoardsGamePanel
{
  GtkWidget parent_instance;

  BoardsAdaptiveLayout *layout;
  BoardsCounter *counter;
  BoardsPlayableBoard *board;
  BoardsPlayerBar *top_player;
  BoardsPlayerBar *bottom_player;
  GtkWidget *columns;
  AdwBin *heading;
  AdwBin *result;
  BoardsStatusCard *status;
  BoardsButtonBar *buttons;
  GtkWidget *flip_button;
  GtkWidget *help_offer;
  BoardsMoveCaption *caption;
  BoardsMoveListView *move_list;
  GtkEntry *entry;

  BoardsGameModel *model;
  BoardsGameBinding *binding;
  BoardsScrollSteps scroll_steps;
  gboolean wheel_steps;
  gboolean projected;
  gboolean compact;
};

enum
{
  PROP_MODEL = 1,
  PROP_BOARD,
  PROP_MOVE_LIST,
  PROP_RESULT_NOTE,
  PROP_WHEEL_STEPS,
  PROP_PROJECTED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static GtkBuildableIface *parent_buildable;

static void buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsGamePanel,
                               boards_game_panel,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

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

/* Adds a child that the projector view hides, before `sibling` or else at the end. */
static void
add_card (BoardsGamePanel *self, gpointer child, gpointer sibling, gboolean in_second_column)
{
  /* The child's own visibility is the page's to set. */
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  boards_widget_set_css_class (bin, "second-column", in_second_column);
  boards_projector_hide (bin);
  gtk_widget_insert_before (bin, self->columns, sibling);
}

/* Both rows of buttons go above the status, whose height changes with what the tools find. */
static void
add_toolbar (BoardsGamePanel *self, GtkWidget *toolbar)
{
  gtk_widget_insert_before (GTK_WIDGET (self->buttons), self->columns, GTK_WIDGET (self->heading));
  add_card (self, toolbar, self->heading, TRUE);
  boards_adaptive_layout_set_wide (self->layout, TRUE);
  boards_status_card_make_compact (self->status);
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (buildable);

  if (g_strcmp0 (type, "button") == 0)
    gtk_widget_insert_before (GTK_WIDGET (child), GTK_WIDGET (self->buttons), self->flip_button);
  else if (g_strcmp0 (type, "notice") == 0)
    {
      gtk_widget_insert_after (GTK_WIDGET (child), self->columns, NULL);
      g_signal_connect_object (child, "show", G_CALLBACK (boards_adaptive_layout_scroll_to_top),
                               self->layout, G_CONNECT_SWAPPED);
    }
  else if (g_strcmp0 (type, "heading") == 0)
    adw_bin_set_child (self->heading, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "card") == 0)
    add_card (self, child, self->entry, FALSE);
  else if (g_strcmp0 (type, "toolbar") == 0)
    add_toolbar (self, GTK_WIDGET (child));
  else if (g_strcmp0 (type, "tool") == 0)
    add_card (self, child, self->move_list, TRUE);
  else if (g_strcmp0 (type, "filler") == 0)
    {
      add_card (self, child, self->move_list, TRUE);
      gtk_widget_add_css_class (gtk_widget_get_parent (GTK_WIDGET (child)), "filler");
    }
  else if (g_strcmp0 (type, "footer") == 0)
    add_card (self, child, NULL, TRUE);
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
show_players (BoardsGamePanel *self)
{
  BoardsSide bottom = boards_board_model_get_flipped (BOARDS_BOARD_MODEL (self->model))
                          ? BOARDS_BLACK
                          : BOARDS_WHITE;

  boards_player_bar_show (self->top_player, self->model, boards_side_other (bottom));
  boards_player_bar_show (self->bottom_player, self->model, bottom);
}

static void
update_bars (BoardsGamePanel *self)
{
  gboolean is_match = gtk_widget_get_visible (GTK_WIDGET (self->top_player));

  boards_player_bar_set_compact (self->top_player, self->compact);
  boards_player_bar_set_compact (self->bottom_player, self->compact);
  boards_button_bar_set_labelled (self->buttons, is_match && !self->compact && !self->projected);
}

static void
on_resized (BoardsGamePanel *self, gboolean compact)
{
  self->compact = compact;
  update_bars (self);
}

static void
show_caption (BoardsGamePanel *self)
{
  if (self->projected)
    boards_move_caption_show (self->caption, boards_game_model_get_game (self->model));
}

static void
on_model_updated (BoardsGamePanel *self)
{
  double fraction = 0;
  g_autofree char *count = boards_game_model_describe_counter (self->model, &fraction);

  boards_counter_set_count (self->counter, count, fraction);
  show_players (self);
  show_caption (self);
}

static void
on_annotated (BoardsGamePanel *self)
{
  boards_move_list_view_refresh (self->move_list);
  show_caption (self);
}

static gboolean
on_scroll (BoardsGamePanel *self, double dx, double dy, GtkEventController *controller)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (controller);
  guint32 time = gtk_event_controller_get_current_event_time (controller);
  int steps;

  if (!self->wheel_steps)
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (controller)) ==
      GDK_SCROLL_UNIT_SURFACE)
    steps = boards_scroll_steps_swipe (&self->scroll_steps, dy / PIXELS_PER_NOTCH, time);
  else if (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD)
    steps = boards_scroll_steps_swipe (&self->scroll_steps, dy, time); /* X11 counts in notches */
  else
    steps = boards_scroll_steps_turn_wheel (&self->scroll_steps, dy);

  for (int i = 0; i < ABS (steps); i++)
    gtk_widget_activate_action (GTK_WIDGET (self), steps > 0 ? "table.next" : "table.previous",
                                NULL);
  return GDK_EVENT_STOP;
}

/* An empty entry has no use for the keys that step through the game. */
static gboolean
step_from_entry (GtkWidget *entry, GVariant *action, gpointer data)
{
  return gtk_entry_get_text_length (GTK_ENTRY (entry)) == 0 &&
         gtk_widget_activate_action (entry, g_variant_get_string (action, NULL), NULL);
}

static void
add_entry_keys (BoardsGamePanel *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const BoardsModelAction *action = actions; action->name != NULL; action++)
    if (action->modifiers == GDK_CONTROL_MASK)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (action->key, action->modifiers),
                                           gtk_callback_action_new (step_from_entry, NULL, NULL),
                                           "s", action->name));

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->entry), controller);
}

static void
set_model (BoardsGamePanel *self, BoardsGameModel *model)
{
  if (self->model != NULL)
    return;

  self->model = g_object_ref (model);
  boards_game_binding_set_model (self->binding, model);
  g_signal_connect_object (model, "annotated", G_CALLBACK (on_annotated), self, G_CONNECT_SWAPPED);
  boards_follow_signal (model, "updated", G_CALLBACK (on_model_updated), self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->top_player)))
    boards_button_bar_prepare_labels (self->buttons);
  boards_connect_model_actions (GTK_WIDGET (self), model);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODEL]);
}

static void
set_projected (BoardsGamePanel *self, gboolean projected)
{
  if (self->projected == projected)
    return;

  self->projected = projected;
  update_bars (self);
  show_caption (self);
  boards_adaptive_layout_scroll_to_top (self->layout);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROJECTED]);
}

static gboolean
boards_game_panel_grab_focus (GtkWidget *widget)
{
  return boards_game_binding_grab_focus (BOARDS_GAME_PANEL (widget)->binding);
}

static void
boards_game_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (object);

  if (id == PROP_MODEL)
    g_value_set_object (value, self->model);
  else if (id == PROP_BOARD)
    g_value_set_object (value, self->board);
  else if (id == PROP_MOVE_LIST)
    g_value_set_object (value, self->move_list);
  else if (id == PROP_PROJECTED)
    g_value_set_boolean (value, self->projected);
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
    case PROP_RESULT_NOTE:
      boards_game_binding_set_result_note (self->binding, g_value_get_string (value));
      break;
    case PROP_WHEEL_STEPS:
      self->wheel_steps = g_value_get_boolean (value);
      break;
    case PROP_PROJECTED:
      set_projected (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_game_panel_dispose (GObject *object)
{
  BoardsGamePanel *self = BOARDS_GAME_PANEL (object);

  g_clear_object (&self->binding);
  boards_widget_remove_children (GTK_WIDGET (self));
  g_clear_object (&self->model);

  G_OBJECT_CLASS (boards_game_panel_parent_class)->dispose (object);
}

static void
boards_game_panel_class_init (BoardsGamePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags write_only = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = boards_game_panel_get_property;
  object_class->set_property = boards_game_panel_set_property;
  object_class->dispose = boards_game_panel_dispose;
  widget_class->focus = boards_focus_children_in_order;
  widget_class->grab_focus = boards_game_panel_grab_focus;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, BOARDS_TYPE_PAGE_MODEL, BOARDS_PARAM_WRITABLE);
  properties[PROP_BOARD] =
      g_param_spec_object ("board", NULL, NULL, BOARDS_TYPE_PLAYABLE_BOARD, BOARDS_PARAM_READABLE);
  properties[PROP_MOVE_LIST] = g_param_spec_object (
      "move-list", NULL, NULL, BOARDS_TYPE_MOVE_LIST_VIEW, BOARDS_PARAM_READABLE);
  properties[PROP_RESULT_NOTE] = g_param_spec_string ("result-note", NULL, NULL, NULL, write_only);
  properties[PROP_WHEEL_STEPS] =
      g_param_spec_boolean ("wheel-steps", NULL, NULL, FALSE, write_only);
  properties[PROP_PROJECTED] =
      g_param_spec_boolean ("projected", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_model_actions (widget_class, actions);

  g_type_ensure (BOARDS_TYPE_ADAPTIVE_LAYOUT);
  g_type_ensure (BOARDS_TYPE_BUTTON_BAR);
  g_type_ensure (BOARDS_TYPE_COUNTER);
  g_type_ensure (BOARDS_TYPE_MOVE_CAPTION);
  g_type_ensure (BOARDS_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (BOARDS_TYPE_PANEL_COLUMNS);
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
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, columns);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, result);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, status);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, flip_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, help_offer);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, caption);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, move_list);
  gtk_widget_class_bind_template_child (widget_class, BoardsGamePanel, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_game_panel_init (BoardsGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  boards_wrap_button_labels (self->help_offer);
  add_entry_keys (self);
  self->compact = TRUE;
  self->binding = boards_game_binding_new (&(BoardsGameWidgets){
      GTK_WIDGET (self), self->layout, self->board, self->status, self->result, self->entry });
  g_signal_connect_swapped (self->binding, "game-changed",
                            G_CALLBACK (boards_move_list_view_set_game), self->move_list);
  boards_projector_bind (self, "projected");
}

void
boards_game_panel_set_footer_column (BoardsGamePanel *self, GtkWidget *footer, guint column)
{
  g_return_if_fail (BOARDS_IS_GAME_PANEL (self) && gtk_widget_is_ancestor (footer, self->columns));

  boards_widget_set_css_class (gtk_widget_get_parent (footer), "second-column", column == 1);
  gtk_widget_queue_resize (self->columns);
}
