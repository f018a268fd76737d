/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-editor-page.h"

#include <glib/gi18n.h>

#include "boards-adaptive-layout.h"
#include "boards-art.h"
#include "boards-choices.h"
#include "boards-draft.h"
#include "boards-keys.h"
#include "boards-palette.h"
#include "boards-playable-board.h"
#include "boards-registry.h"
#include "boards-speech.h"
#include "boards-status-card.h"
#include "boards-study-page.h"
#include "boards-widgets.h"
#include "boards-window.h"
#include "boards-wording.h"

#define SPACING 8

struct _BoardsEditorPage
{
  BoardsPage parent_instance;

  BoardsPlayableBoard *grid;
  BoardsStatusCard *status;
  AdwBin *pieces;
  AdwBin *turns;
  GtkEditable *entry;

  BoardsDraft draft;
  GArray *earlier; /* Of BoardsDraft, to undo to */
  BoardsPiece tool;
  char *fault; /* Why the position cannot be played, or NULL */
};

enum
{
  PROP_TOOL = 1,
  PROP_TURN,
  PROP_GAME,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsEditorPage, boards_editor_page, BOARDS_TYPE_PAGE)

static BoardsBoard *
boards_editor_page_get_board (BoardsPage *page)
{
  return boards_playable_board_get_board (BOARDS_EDITOR_PAGE (page)->grid);
}

static void
speak (BoardsEditorPage *self, const char *text)
{
  if (text != NULL && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    boards_speak (GTK_WIDGET (self), text);
}

static void
show_game (BoardsEditorPage *self)
{
  BoardsRules *rules = self->draft.rules;

  self->tool = 1;
  adw_bin_set_child (self->pieces, boards_palette_new_for_pieces (rules, "editor.tool"));
  adw_bin_set_child (self->turns, boards_palette_new_for_turns (rules, "editor.turn"));
  g_object_set (self, "subtitle", _ (boards_rules_get_info (rules)->name), NULL);
}

static gboolean
make_setup (BoardsEditorPage *self, BoardsSetup *setup, GError **error)
{
  boards_choices_read_robot (self->draft.rules, setup);
  return boards_setup_set_start (setup, &self->draft.position, error);
}

/* Speaks `change`, which may be NULL, and then any new fault. */
static void
show_draft (BoardsEditorPage *self, const char *change)
{
  BoardsRules *rules = self->draft.rules;
  const BoardsPosition *position = &self->draft.position;
  g_autoptr (GError) error = NULL;
  gboolean sound = boards_rules_check_position (rules, position, &error);
  g_autofree char *text = sound ? boards_rules_format_position (rules, position) : g_strdup ("");
  g_autofree char *art = boards_art_name_side (rules, position->turn);
  g_autofree char *old_fault = self->fault;
  BoardsSetup setup;

  self->fault = sound && make_setup (self, &setup, &error) ? NULL : g_strdup (error->message);

  if (rules != boards_page_get_rules (BOARDS_PAGE (self)))
    show_game (self);
  boards_board_set_position (boards_playable_board_get_board (self->grid), rules, position);
  boards_status_card_set (self->status, art,
                          _ (boards_rules_get_info (rules)->turn_texts[position->turn]),
                          _ ("Choose a piece, then its squares."));
  boards_status_card_set_message (self->status, self->fault);
  gtk_editable_set_text (self->entry, text);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.study", sound);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.play", self->fault == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.undo", self->earlier->len > 0);
  for (guint id = PROP_TOOL; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);

  speak (self, change);
  if (g_strcmp0 (self->fault, old_fault) != 0)
    speak (self, self->fault);
}

static void
edit (BoardsEditorPage *self, const BoardsDraft *draft, const char *change)
{
  g_array_append_val (self->earlier, self->draft);
  self->draft = *draft;
  show_draft (self, change);
}

static void
edit_square (BoardsEditorPage *self, const BoardsDraft *draft, BoardsSquare square)
{
  g_autofree char *change = boards_describe_square (draft->rules, &draft->position, NULL, square);

  edit (self, draft, change);
}

static void
refuse (BoardsEditorPage *self, const char *message)
{
  boards_status_card_set_message (self->status, message);
  speak (self, message);
}

/* The board */

static void
put (BoardsEditorPage *self, BoardsSquare square, BoardsPiece piece)
{
  BoardsDraft draft = self->draft;

  if (boards_draft_put (&draft, square, piece))
    edit_square (self, &draft, square);
  else
    refuse (self, _ ("Pieces can only stand on the dark squares."));
}

static void
on_choose (BoardsEditorPage *self, guint square)
{
  put (self, square,
       self->draft.position.squares[square] == self->tool ? BOARDS_NO_PIECE : self->tool);
}

static gboolean
on_lift (BoardsEditorPage *self, guint square)
{
  return self->draft.position.squares[square] != BOARDS_NO_PIECE;
}

static void
on_drop (BoardsEditorPage *self, guint from, guint to)
{
  BoardsDraft draft = self->draft;

  boards_draft_put (&draft, from, BOARDS_NO_PIECE);

  if (to == BOARDS_NO_SQUARE)
    edit_square (self, &draft, from);
  else if (to != from && boards_draft_put (&draft, to, self->draft.position.squares[from]))
    edit_square (self, &draft, to);
  else
    show_draft (self, NULL);
}

static gboolean
put_at_cursor (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (widget);
  guint piece = g_variant_get_uint32 (arguments);

  if (gtk_widget_get_focus_child (GTK_WIDGET (self->grid)) == NULL ||
      piece > boards_rules_get_info (self->draft.rules)->n_pieces)
    return GDK_EVENT_PROPAGATE;

  put (self, boards_playable_board_get_cursor (self->grid), piece);
  return GDK_EVENT_STOP;
}

static void
read_position (gpointer data)
{
  BoardsEditorPage *self = data;
  g_autofree char *text = boards_describe_position (self->draft.rules, &self->draft.position);

  speak (self, text);
}

/* The panel */

static void
on_entry_activate (BoardsEditorPage *self)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;
  BoardsRules *rules = boards_registry_parse_position (
      self->draft.rules, gtk_editable_get_text (self->entry), &position, &error);

  if (rules != NULL)
    boards_editor_page_set_position (self, rules, &position);
  else
    refuse (self, error->message);
}

static void
set_start (BoardsEditorPage *self, BoardsRules *rules)
{
  BoardsDraft draft = { rules };

  boards_rules_get_start (rules, &draft.position);
  edit (self, &draft, _ ("The start of the game."));
}

static void
start_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_start (BOARDS_EDITOR_PAGE (widget), BOARDS_EDITOR_PAGE (widget)->draft.rules);
}

static void
clear_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsDraft draft = BOARDS_EDITOR_PAGE (widget)->draft;

  boards_draft_clear (&draft);
  edit (BOARDS_EDITOR_PAGE (widget), &draft, NULL);
}

static void
flip_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsBoard *board = boards_page_get_board (BOARDS_PAGE (widget));
  gboolean flipped = !boards_board_get_layout (board)->flipped;

  boards_board_set_flipped (board, flipped);
  boards_speak (widget, flipped ? _ ("Black is at the bottom.") : _ ("White is at the bottom."));
}

static void
undo_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (widget);

  self->draft = g_array_index (self->earlier, BoardsDraft, self->earlier->len - 1);
  g_array_set_size (self->earlier, self->earlier->len - 1);
  show_draft (self, _ ("Undone."));
}

static void
play_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsSetup setup;

  if (make_setup (BOARDS_EDITOR_PAGE (widget), &setup, NULL))
    boards_window_play (boards_window_of (widget), &setup);
}

static void
study_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const BoardsDraft *draft = &BOARDS_EDITOR_PAGE (widget)->draft;

  boards_window_push (boards_window_of (widget),
                      boards_study_page_new (boards_record_new (draft->rules, &draft->position)));
}

/* Page */

static guint
get_game_index (BoardsEditorPage *self)
{
  guint index = boards_registry_get_n_games () - 1;

  while (index > 0 && boards_registry_get_game (index) != self->draft.rules)
    index--;

  return index;
}

static void
boards_editor_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (object);

  switch (id)
    {
    case PROP_TOOL:
      g_value_set_uint (value, self->tool);
      break;
    case PROP_TURN:
      g_value_set_uint (value, self->draft.position.turn);
      break;
    case PROP_GAME:
      g_value_set_uint (value, get_game_index (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_editor_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (object);
  BoardsDraft draft = self->draft;

  switch (id)
    {
    case PROP_TOOL:
      self->tool = g_value_get_uint (value);
      break;
    case PROP_TURN:
      draft.position.turn = g_value_get_uint (value);
      if (draft.position.turn != self->draft.position.turn)
        edit (self, &draft, NULL);
      break;
    case PROP_GAME:
      if (g_value_get_uint (value) != get_game_index (self))
        set_start (self, boards_registry_get_game (g_value_get_uint (value)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static gboolean
boards_editor_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (BOARDS_EDITOR_PAGE (widget)->grid));
}

static void
boards_editor_page_finalize (GObject *object)
{
  BoardsEditorPage *self = BOARDS_EDITOR_PAGE (object);

  g_array_unref (self->earlier);
  g_free (self->fault);

  G_OBJECT_CLASS (boards_editor_page_parent_class)->finalize (object);
}

static void
add_piece_keys (GtkWidgetClass *widget_class)
{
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
}

static void
boards_editor_page_class_init (BoardsEditorPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  static const BoardsAction actions[] = {
    { "editor.start", start_action },
    { "editor.clear", clear_action },
    { "editor.flip", flip_action, GDK_KEY_f },
    { "editor.undo", undo_action, GDK_KEY_z, GDK_CONTROL_MASK },
    { "editor.play", play_action },
    { "editor.study", study_action },
  };

  object_class->get_property = boards_editor_page_get_property;
  object_class->set_property = boards_editor_page_set_property;
  object_class->finalize = boards_editor_page_finalize;
  widget_class->grab_focus = boards_editor_page_grab_focus;
  BOARDS_PAGE_CLASS (klass)->get_board = boards_editor_page_get_board;

  properties[PROP_TOOL] = g_param_spec_uint ("tool", NULL, NULL, 0, G_MAXUINT8, 0, flags);
  properties[PROP_TURN] = g_param_spec_uint ("turn", NULL, NULL, 0, BOARDS_N_SIDES - 1, 0, flags);
  properties[PROP_GAME] =
      g_param_spec_uint ("game", NULL, NULL, 0, boards_registry_get_n_games () - 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_install_property_action (widget_class, "editor.tool", "tool");
  gtk_widget_class_install_property_action (widget_class, "editor.turn", "turn");
  gtk_widget_class_install_property_action (widget_class, "editor.game", "game");
  add_piece_keys (widget_class);
}

static GtkWidget *
create_tool_buttons (void)
{
  const struct
  {
    const char *icon, *name, *action;
  } buttons[] = {
    { "boards-undo-symbolic", _ ("Undo"), "editor.undo" },
    { "user-trash-symbolic", _ ("Clear the Board"), "editor.clear" },
    { "view-refresh-symbolic", _ ("Start Position"), "editor.start" },
    { "edit-copy-symbolic", _ ("Copy Position"), "file.copy" },
    { "edit-paste-symbolic", _ ("Paste"), "file.paste" },
    { "boards-flip-symbolic", _ ("Flip the Board"), "editor.flip" },
  };
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (row, "table-buttons");
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    gtk_box_append (GTK_BOX (row), boards_icon_button_new (GTK_TYPE_BUTTON, buttons[i].icon,
                                                           buttons[i].name, buttons[i].action));

  return row;
}

static GtkWidget *
create_ways_on (void)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "homogeneous", TRUE, NULL);
  GtkWidget *play = boards_text_button_new (_ ("Play From Here"), "editor.play");

  gtk_widget_add_css_class (play, "suggested-action");
  gtk_box_append (GTK_BOX (row), play);
  gtk_box_append (GTK_BOX (row), boards_text_button_new (C_ ("verb", "Study"), "editor.study"));

  return row;
}

static GtkWidget *
create_panel (BoardsEditorPage *self)
{
  GtkBox *panel = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  const char *entry_name = _ ("Position as Text (FEN)");

  self->status = BOARDS_STATUS_CARD (boards_status_card_new ());
  self->turns = ADW_BIN (adw_bin_new ());
  self->entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", entry_name, "tooltip-text",
                              entry_name, "width-chars", 8, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->status), "card");
  boards_set_accessible_name (GTK_WIDGET (self->entry), entry_name);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_entry_activate), self);

  gtk_box_append (panel, GTK_WIDGET (self->status));
  gtk_box_append (panel, create_ways_on ());
  gtk_box_append (panel, create_tool_buttons ());
  gtk_box_append (panel, GTK_WIDGET (self->turns));
  gtk_box_append (panel, GTK_WIDGET (self->entry));
  gtk_box_append (panel, boards_palette_new_for_games ("editor.game"));

  return GTK_WIDGET (panel);
}

static void
boards_editor_page_init (BoardsEditorPage *self)
{
  static const BoardsKey keys[] = { { "p", read_position } };
  GtkWidget *grid = boards_playable_board_new ();

  self->earlier = g_array_new (FALSE, FALSE, sizeof (BoardsDraft));
  self->grid = BOARDS_PLAYABLE_BOARD (grid);
  self->pieces = ADW_BIN (adw_bin_new ());

  g_signal_connect_swapped (grid, "choose", G_CALLBACK (on_choose), self);
  g_signal_connect_swapped (grid, "lift", G_CALLBACK (on_lift), self);
  g_signal_connect_swapped (grid, "drop", G_CALLBACK (on_drop), self);
  boards_keys_add (grid, keys, G_N_ELEMENTS (keys), G_OBJECT (self));

  g_object_set (self, "title", _ ("Edit Position"), "content",
                boards_adaptive_layout_new (GTK_WIDGET (self->pieces), grid, create_panel (self)),
                NULL);
}

BoardsPage *
boards_editor_page_new (BoardsRules *rules, const BoardsPosition *position)
{
  BoardsEditorPage *self = g_object_new (BOARDS_TYPE_EDITOR_PAGE, NULL);

  self->draft.rules = rules;
  if (position != NULL)
    self->draft.position = *position;
  else
    boards_rules_get_start (rules, &self->draft.position);

  show_draft (self, NULL);
  return BOARDS_PAGE (self);
}

void
boards_editor_page_set_position (BoardsEditorPage *self,
                                 BoardsRules *rules,
                                 const BoardsPosition *position)
{
  g_autofree char *change = boards_describe_position (rules, position);

  edit (self, &(BoardsDraft){ rules, *position }, change);
}
