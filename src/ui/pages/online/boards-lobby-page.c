/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-page.h"

#include <glib/gi18n.h>

#include "boards-challenge-bar.h"
#include "boards-columns-layout.h"
#include "boards-drawing.h"
#include "boards-focus.h"
#include "boards-homework-card.h"
#include "boards-input-mode.h"
#include "boards-lobby-model.h"
#include "boards-lobby-rows.h"
#include "boards-online-rows.h"
#include "boards-organizer-controls.h"
#include "boards-people-list.h"
#include "boards-setup-controls.h"
#include "boards-tournament-card.h"
#include "boards-widgets.h"

#define MIN_COLUMN 360
#define MAX_COLUMN 560
#define COLUMN_GAP 18

struct _BoardsLobbyPage
{
  BoardsPage parent_instance;

  GtkScrollable *viewport;
  GtkWidget *columns;
  GtkLabel *address;
  GtkWidget *copy_button;
  AdwBin *choices;
  GtkWidget *quick_button;
  GtkWidget *code_entry;
  GtkWidget *waiting;
  GtkWidget *cancel_button;
  BoardsOnlineRows *invitations;
  BoardsOnlineRows *games;

  BoardsLobbyPartView *people;
  BoardsLobbyPartView *challenge;
  BoardsLobbyPartView *organizer;
  BoardsLobbyPartView *tournament;
  BoardsLobbyPartView *homework;
};

G_DEFINE_FINAL_TYPE (BoardsLobbyPage, boards_lobby_page, BOARDS_TYPE_PAGE)

static const BoardsModelAction actions[] = {
  { "lobby.quick", G_CALLBACK (boards_lobby_model_quick_match) },
  { "lobby.invite", G_CALLBACK (boards_lobby_model_invite) },
  { "lobby.cancel", G_CALLBACK (boards_lobby_model_cancel) },
  { NULL },
};

static void
show_rooms (BoardsLobbyPage *self)
{
  BoardsOnlineSession *session = boards_lobby_model_get_session (boards_page_get_model (self));
  g_autoptr (GArray) invitations = boards_lobby_rows_list_invitations (session);
  g_autoptr (GArray) games = boards_lobby_rows_list_games (session);

  boards_online_rows_show (self->invitations, invitations);
  boards_online_rows_show (self->games, games);
}

/* A pupil's homework comes before a game. */
static void
suggest_quick_match (BoardsLobbyPage *self)
{
  gboolean has_homework;

  g_object_get (boards_lobby_model_get_parts (boards_page_get_model (self))->homework, "can-open",
                &has_homework, NULL);
  boards_widget_set_css_class (self->quick_button, "suggested-action", !has_homework);
}

static void
choose_person_action (GtkWidget *widget, const char *action, GVariant *id)
{
  boards_lobby_model_choose_person (boards_page_get_model (widget),
                                    g_variant_get_string (id, NULL));
}

static void
remove_person_action (GtkWidget *widget, const char *action, GVariant *id)
{
  boards_people_model_remove (boards_lobby_model_get_parts (boards_page_get_model (widget))->people,
                              g_variant_get_string (id, NULL));
}

static void
remove_invitation_action (GtkWidget *widget, const char *action, GVariant *id)
{
  BoardsOnlineSession *session = boards_lobby_model_get_session (boards_page_get_model (widget));

  boards_online_people_remove_invitation (boards_online_session_get_people (session),
                                          g_variant_get_string (id, NULL));
}

/* By the id in `parameter`, or without one by the code that was typed. */
static void
room_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsRequestKind kind =
      g_str_has_prefix (action, "lobby.join") ? BOARDS_REQUEST_JOIN : BOARDS_REQUEST_WATCH;

  if (!boards_lobby_model_enter_room (boards_page_get_model (widget), kind,
                                      parameter != NULL ? g_variant_get_string (parameter, NULL)
                                                        : NULL))
    gtk_widget_grab_focus (BOARDS_LOBBY_PAGE (widget)->code_entry);
}

static void
on_code_activated (GtkWidget *widget)
{
  room_action (widget, "lobby.join-code", NULL);
}

static void
copy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget),
                          gtk_label_get_text (BOARDS_LOBBY_PAGE (widget)->address));
  boards_page_model_show_message (boards_page_get_model (widget), _ ("The address was copied."),
                                  NULL);
}

static gboolean
reveal_focus (GtkWidget *columns, GdkFrameClock *clock, gpointer data)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (columns));

  if (focus != NULL && gtk_widget_is_ancestor (focus, columns))
    boards_focus_reveal (focus);
  return G_SOURCE_REMOVE;
}

/* Rows that come and go above the focus would push it out of view. This runs during a layout, which
 * cannot scroll. */
static void
on_height_changed (BoardsLobbyPage *self)
{
  if (boards_input_mode_get_keyboard (boards_input_mode_get_default ()))
    gtk_widget_add_tick_callback (self->columns, reveal_focus, NULL, NULL);
}

static gboolean
boards_lobby_page_grab_focus (GtkWidget *widget)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (widget);

  if (boards_page_model_get_cursor (boards_page_get_model (self)) == BOARDS_LOBBY_CHALLENGE)
    return boards_challenge_bar_focus (BOARDS_CHALLENGE_BAR (self->challenge));
  return gtk_widget_grab_focus (gtk_widget_get_visible (self->waiting) ? self->cancel_button
                                                                       : self->quick_button);
}

static void
boards_lobby_page_constructed (GObject *object)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (object);
  BoardsLobbyModel *model = boards_page_get_model (self);
  const BoardsLobbyParts *parts = boards_lobby_model_get_parts (model);

  G_OBJECT_CLASS (boards_lobby_page_parent_class)->constructed (object);

  adw_bin_set_child (self->choices, boards_setup_controls_new (parts->choices));
  boards_lobby_part_view_set_model (self->people, parts->people);
  boards_lobby_part_view_set_model (self->challenge, parts->challenge);
  boards_lobby_part_view_set_model (self->organizer, parts->organizer);
  boards_lobby_part_view_set_model (self->tournament, parts->tournament);
  boards_lobby_part_view_set_model (self->homework, parts->homework);
  boards_bind_text (model, "typed-code", self->code_entry);
  boards_bind_accessible_description (model, "host-address", self->copy_button);
  boards_bind_accessible_description (model, "waiting-description", self->cancel_button);
  boards_follow_signal (model, "updated", G_CALLBACK (show_rooms), self);
  boards_follow_signal (parts->homework, "notify::can-open", G_CALLBACK (suggest_quick_match),
                        self);
}

static void
boards_lobby_page_class_init (BoardsLobbyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = boards_lobby_page_constructed;
  widget_class->grab_focus = boards_lobby_page_grab_focus;

  boards_install_model_actions (widget_class, actions);
  gtk_widget_class_install_action (widget_class, "lobby.join", "s", room_action);
  gtk_widget_class_install_action (widget_class, "lobby.watch", "s", room_action);
  gtk_widget_class_install_action (widget_class, "lobby.join-code", NULL, room_action);
  gtk_widget_class_install_action (widget_class, "lobby.watch-code", NULL, room_action);
  gtk_widget_class_install_action (widget_class, "lobby.choose-person", "s", choose_person_action);
  gtk_widget_class_install_action (widget_class, "lobby.remove-person", "s", remove_person_action);
  gtk_widget_class_install_action (widget_class, "lobby.remove-invitation", "s",
                                   remove_invitation_action);
  gtk_widget_class_install_action (widget_class, "address.copy", NULL, copy_action);

  g_type_ensure (BOARDS_TYPE_CHALLENGE_BAR);
  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_HOMEWORK_CARD);
  g_type_ensure (BOARDS_TYPE_ONLINE_ROWS);
  g_type_ensure (BOARDS_TYPE_ORGANIZER_CONTROLS);
  g_type_ensure (BOARDS_TYPE_PEOPLE_LIST);
  g_type_ensure (BOARDS_TYPE_TOURNAMENT_CARD);
  boards_page_class_set_template (widget_class, "boards-lobby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, address);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, choices);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, quick_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, code_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, invitations);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, games);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, columns);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, people);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, challenge);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, organizer);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, tournament);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, homework);
  gtk_widget_class_bind_template_callback (widget_class, on_code_activated);
}

static void
boards_lobby_page_init (BoardsLobbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->columns,
                                 boards_columns_layout_new (MIN_COLUMN, MAX_COLUMN, COLUMN_GAP));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (self->viewport), "notify::upper",
                           G_CALLBACK (on_height_changed), self, G_CONNECT_SWAPPED);
}
