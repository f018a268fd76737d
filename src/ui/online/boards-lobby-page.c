/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-page.h"

#include <glib/gi18n.h>

#include "boards-address-card.h"
#include "boards-drawing.h"
#include "boards-keys.h"
#include "boards-net-error.h"
#include "boards-offer-form.h"
#include "boards-online-match-page.h"
#include "boards-online-status.h"
#include "boards-room-rows.h"
#include "boards-sound.h"
#include "boards-speech.h"
#include "boards-text.h"
#include "boards-widgets.h"

struct _BoardsLobbyPage
{
  BoardsPage parent_instance;

  BoardsWindow *window; /* It outlives its pages. */
  BoardsOnlineSession *visit;
  BoardsClient *client;
  gboolean has_listing;

  GtkLabel *trouble;
  BoardsAddressCard *hosting;
  GtkWidget *choosing;
  BoardsOfferForm *form;
  GtkWidget *quick_button;
  GtkEditable *code_entry;
  GtkWidget *waiting;
  GtkLabel *about_waiting;
  GtkLabel *code;
  GtkWidget *cancel_button;
  BoardsRoomRows *invitations;
  GtkWidget *no_invitations;
  BoardsRoomRows *games;
  GtkWidget *no_games;
  GtkLabel *away_rule;
};

G_DEFINE_FINAL_TYPE (BoardsLobbyPage, boards_lobby_page, BOARDS_TYPE_PAGE)

static void
tell (BoardsLobbyPage *self, const char *message)
{
  boards_window_notify (self->window, message);
}

static void
on_refused (BoardsLobbyPage *self, const GError *error)
{
  /* The match's view answers for a request from a seat. */
  if (error->code != BOARDS_NET_ERROR_NOT_NOW)
    tell (self, error->message);
}

static char *
count_players (BoardsLobbyPage *self)
{
  guint n_players = boards_client_get_listing (self->client)->n_players;

  return g_strdup_printf (ngettext ("%u player connected", "%u players connected", n_players),
                          n_players);
}

static void
introduce (BoardsLobbyPage *self)
{
  g_autofree char *players = count_players (self);

  boards_speak (GTK_WIDGET (self), self->has_listing ? players : NULL);
  boards_speak (GTK_WIDGET (self), gtk_label_get_text (self->trouble));

  if (self->has_listing)
    boards_address_card_speak (self->hosting);
}

static void
show_listing (BoardsLobbyPage *self)
{
  const BoardsListing *listing = boards_client_get_listing (self->client);
  const BoardsRoomState *room = boards_client_get_room (self->client);
  const char *own_id = room != NULL ? room->id : NULL;

  gtk_widget_set_visible (
      self->no_invitations,
      boards_room_rows_show (self->invitations, &listing->invitations, own_id) == 0);
  gtk_widget_set_visible (self->no_games,
                          boards_room_rows_show (self->games, &listing->games, own_id) == 0);
}

static void
on_listing_changed (BoardsLobbyPage *self)
{
  g_autofree char *players = count_players (self);
  gboolean is_first = !self->has_listing;

  self->has_listing = TRUE;
  g_object_set (self, "subtitle", players, NULL);
  show_listing (self);

  if (is_first)
    introduce (self);
}

/* With spaces, so that a voice spells the code. */
static char *
describe_waiting (const char *heading, const char *code)
{
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, heading);
  for (const char *c = code; *c != '\0'; c++)
    g_string_append_printf (text, " %c", *c);

  return g_string_free (text, FALSE);
}

static void
show_waiting (BoardsLobbyPage *self)
{
  const BoardsRoomState *room = boards_client_get_room (self->client);
  gboolean is_waiting = room != NULL && !boards_room_state_has_begun (room);
  const char *code = is_waiting ? room->code : "";
  const char *heading =
      *code != '\0' ? _ ("Give this code to a friend") : _ ("Waiting for an opponent…");
  g_autofree char *description = describe_waiting (heading, code);

  gtk_label_set_text (self->about_waiting, heading);
  boards_label_show_text (self->code, code);
  show_listing (self);

  if (is_waiting)
    boards_set_accessible_description (self->cancel_button, description);
  if (is_waiting == gtk_widget_get_visible (self->waiting))
    return;

  gtk_widget_set_visible (self->waiting, is_waiting);
  gtk_widget_set_visible (self->choosing, !is_waiting);

  /* What waits to be said would take the place of the code. */
  boards_speech_cancel (GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
show_connection (BoardsLobbyPage *self)
{
  g_autofree char *trouble = boards_online_status_of_connection (self->client);
  guint seconds = boards_client_get_away_seconds (self->client);
  g_autofree char *rule = g_strdup_printf (
      ngettext ("A player who is away from a game for %u second loses it.",
                "A player who is away from a game for %u seconds loses it.", seconds),
      seconds);

  if (!g_str_equal (trouble != NULL ? trouble : "", gtk_label_get_text (self->trouble)))
    boards_speak (GTK_WIDGET (self), trouble != NULL ? trouble : _ ("You are connected again."));

  boards_label_show_text (self->trouble, trouble);
  boards_label_show_text (self->away_rule, seconds > 0 ? rule : NULL);
}

static void
close_match (BoardsLobbyPage *self)
{
  BoardsPage *view = boards_window_find_page (self->window, BOARDS_TYPE_ONLINE_MATCH_PAGE);

  if (view != NULL)
    boards_window_remove (self->window, view);
}

static void
on_status_changed (BoardsLobbyPage *lobby)
{
  g_autoptr (BoardsLobbyPage) self = g_object_ref (lobby);

  if (boards_client_get_status (self->client) != BOARDS_CLIENT_FAILED)
    {
      show_connection (self);
      return;
    }

  close_match (self);
  boards_window_remove (self->window, BOARDS_PAGE (self));
  tell (self, boards_client_get_error (self->client)->message);
}

static void
on_match_changed (BoardsLobbyPage *self)
{
  if (boards_online_match_get_match (boards_online_session_get_online_match (self->visit)) == NULL)
    {
      close_match (self);
      return;
    }

  if (boards_window_find_page (self->window, BOARDS_TYPE_ONLINE_MATCH_PAGE) == NULL)
    boards_window_push (self->window, boards_online_match_page_new (self->visit));

  /* The player may be looking elsewhere, and the clock is about to run. */
  if (boards_online_session_is_playing (self->visit))
    {
      boards_lobby_page_present (self);
      boards_sound_play (BOARDS_SOUND_CROWN);
    }
}

/* Actions */

/* A new wish replaces an invitation that nobody has taken. */
static void
enter (BoardsLobbyPage *self, const BoardsRequest *request)
{
  if (boards_client_get_status (self->client) != BOARDS_CLIENT_CONNECTED)
    {
      tell (self, gtk_label_get_text (self->trouble));
      return;
    }

  /* Without news of its room, it may be a match, and to leave that would be to resign it. */
  if (boards_client_get_room (self->client) != NULL)
    boards_online_session_leave_room (self->visit);
  if (!boards_client_is_engaged (self->client))
    boards_client_enter (self->client, request);
}

static void
offer_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (widget);
  BoardsRequest request = boards_offer_form_make_request (
      self->form,
      g_str_equal (action, "lobby.quick") ? BOARDS_REQUEST_QUICK : BOARDS_REQUEST_INVITE);

  enter (self, &request);
}

/* By the id in `parameter`, or without one by the code that was typed. */
static void
room_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (widget);
  BoardsRequest request = { g_str_has_prefix (action, "lobby.join") ? BOARDS_REQUEST_JOIN
                                                                    : BOARDS_REQUEST_WATCH };
  g_autoptr (GError) error = NULL;

  if (parameter != NULL)
    {
      g_strlcpy (request.room, g_variant_get_string (parameter, NULL), sizeof request.room);
    }
  else if (!boards_code_parse (gtk_editable_get_text (self->code_entry), request.code, &error))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->code_entry));
      tell (self, error->message);
      return;
    }

  enter (self, &request);
}

static void
on_code_activated (GtkWidget *self)
{
  room_action (self, "lobby.join-code", NULL);
}

static void
cancel_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_online_session_leave_room (BOARDS_LOBBY_PAGE (widget)->visit);
}

/* Page */

static void
on_leave_answered (gpointer owner, gboolean accepted)
{
  BoardsLobbyPage *self = owner;

  /* A match may have begun behind the question. */
  if (!accepted || boards_window_get_page (self->window) != owner)
    return;

  boards_online_session_leave_room (self->visit);
  boards_window_pop (self->window);
}

static gboolean
boards_lobby_page_get_warning (BoardsPage *page, BoardsAlert *warning)
{
  *warning = (BoardsAlert){
    .heading = _ ("Stop Hosting?"),
    .body = _ ("The other players will be cut off. Their games can go on when you host again."),
    .decline = _ ("_Stay"),
    .accept = _ ("S_top"),
    .destructive = TRUE,
  };

  return boards_online_session_has_guests (BOARDS_LOBBY_PAGE (page)->visit);
}

static void
boards_lobby_page_go_back (BoardsPage *page)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (page);
  BoardsAlert warning;

  if (boards_client_get_token (self->client) != NULL &&
      boards_client_get_room (self->client) == NULL)
    boards_online_match_page_confirm_leaving (GTK_WIDGET (page), self->client, on_leave_answered);
  else if (boards_lobby_page_get_warning (page, &warning))
    boards_alert (GTK_WIDGET (page), &warning, on_leave_answered);
  else
    on_leave_answered (page, TRUE);
}

static gboolean
boards_lobby_page_grab_focus (GtkWidget *widget)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->waiting) ? self->cancel_button
                                                                       : self->quick_button);
}

static void
boards_lobby_page_root (GtkWidget *widget)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (widget);
  g_auto (GStrv) addresses = boards_online_session_list_addresses (self->visit);

  GTK_WIDGET_CLASS (boards_lobby_page_parent_class)->root (widget);

  boards_address_card_show (self->hosting, addresses);
  introduce (self);
}

static void
boards_lobby_page_dispose (GObject *object)
{
  BoardsLobbyPage *self = BOARDS_LOBBY_PAGE (object);

  if (self->visit != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->client, self);
      g_signal_handlers_disconnect_by_data (boards_online_session_get_online_match (self->visit),
                                            self);
      g_signal_handlers_disconnect_by_data (self->visit, self);
    }

  g_clear_object (&self->visit);
  G_OBJECT_CLASS (boards_lobby_page_parent_class)->dispose (object);
}

static void
boards_lobby_page_class_init (BoardsLobbyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  static const BoardsAction actions[] = {
    { "lobby.quick", offer_action },    { "lobby.invite", offer_action },
    { "lobby.join-code", room_action }, { "lobby.watch-code", room_action },
    { "lobby.cancel", cancel_action },
  };

  G_OBJECT_CLASS (klass)->dispose = boards_lobby_page_dispose;
  widget_class->grab_focus = boards_lobby_page_grab_focus;
  widget_class->root = boards_lobby_page_root;
  BOARDS_PAGE_CLASS (klass)->go_back = boards_lobby_page_go_back;
  BOARDS_PAGE_CLASS (klass)->get_warning = boards_lobby_page_get_warning;

  boards_install_actions (widget_class, actions, G_N_ELEMENTS (actions));
  gtk_widget_class_install_action (widget_class, "lobby.join", "s", room_action);
  gtk_widget_class_install_action (widget_class, "lobby.watch", "s", room_action);

  g_type_ensure (BOARDS_TYPE_ADDRESS_CARD);
  g_type_ensure (BOARDS_TYPE_DRAWING);
  g_type_ensure (BOARDS_TYPE_OFFER_FORM);
  g_type_ensure (BOARDS_TYPE_ROOM_ROWS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Boards/ui/boards-lobby-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, trouble);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, hosting);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, choosing);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, form);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, quick_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, code_entry);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, about_waiting);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, code);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, invitations);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, no_invitations);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, games);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, no_games);
  gtk_widget_class_bind_template_child (widget_class, BoardsLobbyPage, away_rule);
  gtk_widget_class_bind_template_callback (widget_class, on_code_activated);
}

static void
boards_lobby_page_init (BoardsLobbyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

BoardsPage *
boards_lobby_page_new (BoardsWindow *window, BoardsOnlineSession *visit)
{
  BoardsLobbyPage *self = g_object_new (BOARDS_TYPE_LOBBY_PAGE, NULL);

  self->window = window;
  self->visit = g_object_ref (visit);
  self->client = boards_online_session_get_client (visit);

  show_connection (self);
  show_waiting (self);

  g_signal_connect_swapped (self->client, "status-changed", G_CALLBACK (on_status_changed), self);
  g_signal_connect_swapped (self->client, "listing-changed", G_CALLBACK (on_listing_changed), self);
  g_signal_connect_swapped (self->client, "room-changed", G_CALLBACK (show_waiting), self);
  g_signal_connect_swapped (self->client, "refused", G_CALLBACK (on_refused), self);
  g_signal_connect_swapped (boards_online_session_get_online_match (visit), "match-changed",
                            G_CALLBACK (on_match_changed), self);

  return BOARDS_PAGE (self);
}

void
boards_lobby_page_present (BoardsLobbyPage *self)
{
  BoardsPage *view = boards_window_find_page (self->window, BOARDS_TYPE_ONLINE_MATCH_PAGE);

  boards_window_return_to (self->window, view != NULL ? view : BOARDS_PAGE (self));
}
