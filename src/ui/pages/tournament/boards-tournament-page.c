/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-page.h"

#include <glib/gi18n.h>

#include "boards-player-popover.h"
#include "boards-projector.h"
#include "boards-result-input.h"
#include "boards-toggle.h"
#include "boards-tournament-entry.h"
#include "boards-tournament-games.h"
#include "boards-tournament-players.h"
#include "boards-wall-view.h"
#include "boards-widgets.h"

#define NO_ROW G_MAXUINT

struct _BoardsTournamentPage
{
  BoardsPage parent_instance;

  GtkWidget *controls;
  GtkWidget *next_button;
  GtkWidget *everybody_button;
  GtkWidget *name_entry;
  BoardsTableView *table;
  AdwBin *wall;

  char *table_title;
  guint own_row; /* The user's in that table, or NO_ROW */
};

enum
{
  PROP_PROJECTED = 1,
};

G_DEFINE_FINAL_TYPE (BoardsTournamentPage, boards_tournament_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "tournament.view", NULL, "view" },
  { "tournament.next-step", G_CALLBACK (boards_tournament_model_take_next_step) },
  { "tournament.go-on", G_CALLBACK (boards_tournament_model_take_next_step), "is-organizer",
    GDK_KEY_Return, GDK_CONTROL_MASK, N_ ("Only the organizer can do that.") },
  { "tournament.earlier", G_CALLBACK (boards_tournament_model_show_earlier_round) },
  { "tournament.later", G_CALLBACK (boards_tournament_model_show_later_round) },
  { "tournament.add-everybody", G_CALLBACK (boards_tournament_players_add_everybody) },
  { "tournament.add-typed", G_CALLBACK (boards_tournament_players_add_typed) },
  { "tournament.export", G_CALLBACK (boards_tournament_model_export), NULL, GDK_KEY_s,
    GDK_CONTROL_MASK },
  { "tournament.set-up", G_CALLBACK (boards_tournament_model_set_up), "can-change-settings" },
  { "tournament.finish", G_CALLBACK (boards_tournament_model_finish), "can-finish" },
  { "tournament.delete", G_CALLBACK (boards_tournament_model_delete), "is-organizer" },
  { NULL },
};

static guint
find_own_row (const BoardsTextTable *table)
{
  for (guint row = 0; row < table->rows->len; row++)
    if (((BoardsTextRow *) table->rows->pdata[row])->is_own)
      return row;

  return NO_ROW;
}

/* In a new table it begins at a result that is awaited, or else at the user's row. It stays on the
 * user's row when a result moves that. */
static void
place_cursor (BoardsTournamentPage *self, const BoardsTextTable *table)
{
  guint own_row = find_own_row (table);
  guint row = own_row != NO_ROW ? own_row : 0;

  if (g_strcmp0 (table->title, self->table_title) != 0)
    {
      guint awaited;

      if (boards_tournament_games_find_awaited (boards_page_get_model (self), &awaited))
        row = awaited;
      boards_table_view_set_cursor (self->table, row);
    }
  else if (own_row != NO_ROW && own_row != self->own_row &&
           boards_table_view_get_cursor (self->table) == self->own_row)
    boards_table_view_set_cursor (self->table, own_row);

  self->own_row = own_row;
  g_free (self->table_title);
  self->table_title = g_strdup (table->title);
}

static void
on_updated (BoardsTournamentPage *self)
{
  BoardsTournamentModel *model = boards_page_get_model (self);
  const BoardsTextTable *table = boards_tournament_model_get_table (model);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus;
  gboolean is_step_due = FALSE;

  g_object_get (model, "is-step-due", &is_step_due, NULL);
  boards_widget_set_css_class (self->next_button, "suggested-action", is_step_due);

  boards_table_view_show (self->table, table);
  place_cursor (self, table);

  /* The control that had the focus may have been hidden. */
  focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  if (root != NULL && (focus == NULL || !gtk_widget_is_visible (focus)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_row_activated (BoardsTableView *table, guint row, BoardsTournamentModel *model)
{
  if (boards_tournament_players_get_editable (model, row) != NULL)
    boards_table_view_pop_up (table, boards_player_popover_new (model, row));
  else if (boards_tournament_games_get_pairing (model, row) == NULL)
    boards_tournament_players_toggle (model, row);
  else if (boards_session_is_organizer (boards_tournament_model_get_session (model)))
    boards_result_input_pop_up (table);
  else
    boards_tournament_games_watch (model, row);
}

static void
on_name_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "tournament.add-typed", NULL);
}

static gboolean
boards_tournament_page_grab_focus (GtkWidget *widget)
{
  BoardsTournamentPage *self = BOARDS_TOURNAMENT_PAGE (widget);
  BoardsTournamentModel *model = boards_page_get_model (self);
  BoardsOnlineSession *session = boards_tournament_model_get_session (model);
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  guint board;

  if (adw_bin_get_child (self->wall) != NULL)
    return gtk_widget_grab_focus (adw_bin_get_child (self->wall));
  if (boards_tournament_games_find_awaited (model, &board))
    return gtk_widget_grab_focus (GTK_WIDGET (self->table));
  if (tournament != NULL && tournament->entrants->len == 0 &&
      gtk_widget_is_visible (self->everybody_button))
    return gtk_widget_grab_focus (self->everybody_button);

  /* A player who comes back from a game with Enter must not withdraw with the next one. */
  return gtk_widget_grab_focus (boards_session_is_organizer (session) ||
                                        boards_tournament_entry_can_enter (session)
                                    ? self->next_button
                                    : GTK_WIDGET (self->table));
}

static void
boards_tournament_page_set_property (GObject *object,
                                     guint id,
                                     const GValue *value,
                                     GParamSpec *pspec)
{
  BoardsTournamentPage *self = BOARDS_TOURNAMENT_PAGE (object);
  BoardsOnlineSession *session = boards_tournament_model_get_session (boards_page_get_model (self));
  gboolean projected = g_value_get_boolean (value);

  g_return_if_fail (id == PROP_PROJECTED);

  if (projected == gtk_widget_get_visible (GTK_WIDGET (self->wall)) ||
      gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;

  adw_bin_set_child (self->wall, projected ? boards_wall_view_new (session) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->wall), projected);
  gtk_widget_set_visible (self->controls, !projected);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
boards_tournament_page_constructed (GObject *object)
{
  BoardsTournamentPage *self = BOARDS_TOURNAMENT_PAGE (object);
  BoardsTournamentModel *model = boards_page_get_model (self);

  G_OBJECT_CLASS (boards_tournament_page_parent_class)->constructed (object);

  boards_page_hide_help_button (self);
  boards_wrap_button_labels (self->controls);
  boards_bind_text (model, "typed-name", self->name_entry);
  boards_result_input_attach (self->table, model);
  g_signal_connect_object (self->table, "activated", G_CALLBACK (on_row_activated), model, 0);
  boards_follow_signal (model, "updated", G_CALLBACK (on_updated), self);
  boards_projector_bind (self, "projected");
}

static void
boards_tournament_page_finalize (GObject *object)
{
  g_free (BOARDS_TOURNAMENT_PAGE (object)->table_title);

  G_OBJECT_CLASS (boards_tournament_page_parent_class)->finalize (object);
}

static void
boards_tournament_page_class_init (BoardsTournamentPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = boards_tournament_page_constructed;
  object_class->set_property = boards_tournament_page_set_property;
  object_class->finalize = boards_tournament_page_finalize;
  widget_class->grab_focus = boards_tournament_page_grab_focus;

  g_object_class_install_property (
      object_class, PROP_PROJECTED,
      g_param_spec_boolean ("projected", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  boards_install_model_actions (widget_class, actions);

  g_type_ensure (BOARDS_TYPE_TABLE_VIEW);
  g_type_ensure (BOARDS_TYPE_TOGGLE);
  boards_page_class_set_template (widget_class, "boards-tournament-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentPage, controls);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentPage, everybody_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentPage, table);
  gtk_widget_class_bind_template_child (widget_class, BoardsTournamentPage, wall);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

static void
boards_tournament_page_init (BoardsTournamentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
