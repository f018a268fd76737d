/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-result-input.h"

#include <glib/gi18n.h>

#include "boards-speech.h"
#include "boards-tournament-games.h"
#include "boards-tournament-text.h"

#define MODEL_KEY "boards-tournament-model"

static const struct
{
  BoardsResult result;
  gboolean forfeit;
  const char *accelerator; /* As the menu shows it */
  const char *trigger;
} choices[] = {
  { BOARDS_RESULT_WHITE_WINS, FALSE, "1", "1|KP_1" },
  { BOARDS_RESULT_DRAW, FALSE, "x", "x|equal" },
  { BOARDS_RESULT_BLACK_WINS, FALSE, "2", "2|KP_2" },
  { BOARDS_RESULT_WHITE_WINS, TRUE },
  { BOARDS_RESULT_BLACK_WINS, TRUE },
  { BOARDS_RESULT_BOTH_LOSE, TRUE, "0", "0|KP_0" },
  { BOARDS_RESULT_NONE, FALSE, "Delete", "Delete|BackSpace" },
};

static BoardsTournamentModel *
get_model (gpointer view)
{
  return g_object_get_data (view, MODEL_KEY);
}

static char *
name_choice (BoardsTournamentModel *model, guint board, guint choice)
{
  BoardsPairing pairing = *boards_tournament_games_get_pairing (model, board);

  pairing.result = choices[choice].result;
  pairing.forfeit = choices[choice].forfeit;
  return boards_tournament_text_name_result (
      boards_session_get_tournament_data (boards_tournament_model_get_session (model)), &pairing);
}

static gboolean
choose (BoardsTableView *view, guint choice)
{
  return boards_tournament_games_set_result (get_model (view), boards_table_view_get_cursor (view),
                                             choices[choice].result, choices[choice].forfeit);
}

static gboolean
on_key (GtkWidget *widget, GVariant *arguments, gpointer choice)
{
  BoardsTableView *view = BOARDS_TABLE_VIEW (widget);
  guint board = boards_table_view_get_cursor (view);
  g_autofree char *name = NULL;

  if (!GTK_IS_LIST_BOX_ROW (gtk_root_get_focus (gtk_widget_get_root (widget))) ||
      !choose (view, GPOINTER_TO_UINT (choice)))
    return GDK_EVENT_PROPAGATE;

  name = name_choice (get_model (view), board, GPOINTER_TO_UINT (choice));
  boards_speak (widget, name);
  if (choices[GPOINTER_TO_UINT (choice)].result != BOARDS_RESULT_NONE &&
      boards_tournament_games_get_pairing (get_model (view), board + 1) != NULL)
    boards_table_view_set_cursor (view, board + 1);

  return GDK_EVENT_STOP;
}

static void
result_action (GSimpleAction *action, GVariant *choice, gpointer view)
{
  if (g_variant_get_uint32 (choice) < G_N_ELEMENTS (choices))
    choose (view, g_variant_get_uint32 (choice));
}

static void
watch_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  boards_tournament_games_watch (get_model (view), boards_table_view_get_cursor (view));
}

static GMenu *
make_menu (BoardsTournamentModel *model, guint board)
{
  GMenu *menu = g_menu_new ();

  if (boards_tournament_games_can_watch (model, board))
    g_menu_append (menu, _ ("Watch"), "game.watch");

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      g_autoptr (GString) label = g_string_new (NULL);
      g_autofree char *name = name_choice (model, board, i);
      g_autoptr (GMenuItem) item = NULL;

      /* An underscore in a name is no mnemonic. */
      g_string_replace (g_string_assign (label, name), "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "game.result", "u", i);
      if (choices[i].accelerator != NULL)
        g_menu_item_set_attribute (item, "accel", "s", choices[i].accelerator);
      g_menu_append_item (menu, item);
    }

  return menu;
}

void
boards_result_input_pop_up (BoardsTableView *view)
{
  g_autoptr (GMenu) menu = make_menu (get_model (view), boards_table_view_get_cursor (view));

  boards_table_view_pop_up (view, gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
}

void
boards_result_input_attach (BoardsTableView *view, BoardsTournamentModel *model)
{
  static const GActionEntry entries[] = {
    { "result", result_action, "u" },
    { "watch", watch_action },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_object_set_data (G_OBJECT (view), MODEL_KEY, model);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), view);
  gtk_widget_insert_action_group (GTK_WIDGET (view), "game", G_ACTION_GROUP (actions));

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    if (choices[i].trigger != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (keys),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (choices[i].trigger),
                            gtk_callback_action_new (on_key, GUINT_TO_POINTER (i), NULL)));
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
