/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-match-page.h"

#include <glib/gi18n.h>

#include "boards-keys.h"
#include "boards-net-error.h"
#include "boards-online-status.h"
#include "boards-speech.h"
#include "boards-widgets.h"
#include "boards-window.h"

struct _BoardsOnlineMatchPage
{
  BoardsMatchPage parent_instance;

  BoardsOnlineSession *visit;
  BoardsOnlineMatch *relay;

  GtkWidget *notice;
  GtkLabel *news;
  GtkWidget *answers; /* To an offer of a draw */
  guint topic;        /* Of the news that was last spoken */
  char *spoken;
  guint age;    /* Of the server's last word, in seconds */
  guint ticker; /* While a player is away, to count down their time */

  /* As they were at the last update */
  gboolean was_connected;
  BoardsSeatState seats[BOARDS_N_SEATS];
};

G_DEFINE_FINAL_TYPE (BoardsOnlineMatchPage, boards_online_match_page, BOARDS_TYPE_MATCH_PAGE)

static BoardsMatchState
get_state (BoardsOnlineMatchPage *self)
{
  return boards_match_get_state (boards_match_page_get_match (BOARDS_MATCH_PAGE (self)));
}

static gboolean
is_connected (BoardsOnlineMatchPage *self)
{
  return boards_client_get_status (boards_online_session_get_client (self->visit)) ==
         BOARDS_CLIENT_CONNECTED;
}

static gboolean
is_offered_draw (BoardsOnlineMatchPage *self)
{
  return boards_online_session_is_playing (self->visit) && is_connected (self) &&
         boards_online_match_get_seat (self->relay, BOARDS_SECOND_SEAT)->offers_draw;
}

static void
show_news (BoardsOnlineMatchPage *self)
{
  BoardsResultCard *result = boards_match_page_get_result (BOARDS_MATCH_PAGE (self));
  guint topic;
  g_autofree char *news = boards_online_status_of_match (self->relay, self->age, &topic);

  if (!is_offered_draw (self) && gtk_widget_get_focus_child (self->answers) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_label_set_text (self->news, news != NULL ? news : "");
  gtk_widget_set_visible (self->answers, is_offered_draw (self));
  gtk_widget_set_visible (self->notice, news != NULL);

  if (topic != self->topic)
    {
      self->topic = topic;
      g_free (self->spoken);
      self->spoken = g_steal_pointer (&news);

      if (result == NULL)
        boards_speak (GTK_WIDGET (self), self->spoken);
      if (is_offered_draw (self))
        boards_speak (GTK_WIDGET (self), _ ("Press Y to accept, or play on."));
    }

  if (result != NULL)
    boards_result_card_set_news (result, self->spoken);
}

static void
boards_online_match_page_update (BoardsMatchPage *view)
{
  BoardsOnlineMatchPage *self = BOARDS_ONLINE_MATCH_PAGE (view);
  GtkWidget *widget = GTK_WIDGET (view);
  gboolean is_playing = boards_online_session_is_playing (self->visit);

  if (boards_online_match_get_match (self->relay) == NULL)
    return;

  gtk_widget_action_set_enabled (widget, "game.resign", is_playing);
  gtk_widget_action_set_enabled (widget, "game.offer-draw", is_playing && is_connected (self));
  gtk_widget_action_set_enabled (widget, "game.accept-draw", is_offered_draw (self));
  gtk_widget_action_set_enabled (widget, "game.review", get_state (self) == BOARDS_MATCH_OVER);
  show_news (self);
}

/* What has stopped being so has no notice, and is said once. */
static void
tell_what_has_passed (BoardsOnlineMatchPage *self)
{
  BoardsGamePanel *table = boards_match_page_get_table (BOARDS_MATCH_PAGE (self));

  if (is_connected (self) && !self->was_connected)
    boards_game_panel_say (table, _ ("You are connected again."));

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      const BoardsSeatState *now = boards_online_match_get_seat (self->relay, seat);
      /* Translators: %s is a nickname. */
      g_autofree char *is_back = g_strdup_printf (_ ("%s is back."), now->name);

      if (self->seats[seat].presence == BOARDS_PRESENCE_AWAY &&
          now->presence == BOARDS_PRESENCE_HERE)
        boards_game_panel_say (table, is_back);
      if (self->seats[seat].offers_draw && !now->offers_draw)
        boards_game_panel_say (table, _ ("No draw. The game goes on."));
    }
}

static void
remember (BoardsOnlineMatchPage *self)
{
  self->was_connected = is_connected (self);
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    self->seats[seat] = *boards_online_match_get_seat (self->relay, seat);
}

static void
on_news (BoardsOnlineMatchPage *self)
{
  if (boards_online_match_get_match (self->relay) == NULL)
    return;

  if (get_state (self) == BOARDS_MATCH_PLAYING &&
      boards_match_data_get_state (boards_online_match_get_data (self->relay)) ==
          BOARDS_MATCH_PLAYING)
    tell_what_has_passed (self);

  remember (self);
  boards_online_match_page_update (BOARDS_MATCH_PAGE (self));
}

static gboolean
on_second (gpointer data)
{
  BoardsOnlineMatchPage *self = data;

  self->age++;
  boards_online_match_page_update (data);

  return G_SOURCE_CONTINUE;
}

static void
restart_ticker (BoardsOnlineMatchPage *self)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  if (self->seats[BOARDS_FIRST_SEAT].grace > 0 || self->seats[BOARDS_SECOND_SEAT].grace > 0)
    self->ticker = g_timeout_add (1000, on_second, self);
}

static void
on_updated (BoardsOnlineMatchPage *self)
{
  self->age = 0;
  on_news (self);
  restart_ticker (self);
}

/* Anything else that is refused came just after the end of the round, which the result explains. */
static void
on_refused (BoardsOnlineMatchPage *self, const GError *error)
{
  if (error->code == BOARDS_NET_ERROR_NOT_NOW && boards_online_session_is_playing (self->visit) &&
      boards_match_data_get_state (boards_online_match_get_data (self->relay)) ==
          BOARDS_MATCH_PLAYING)
    boards_game_panel_say (boards_match_page_get_table (BOARDS_MATCH_PAGE (self)),
                           _ ("Make a move before you offer a draw again."));
}

static void
on_match_changed (BoardsOnlineMatchPage *self)
{
  if (boards_online_match_get_match (self->relay) == NULL)
    return;

  remember (self);
  boards_match_page_set_match (BOARDS_MATCH_PAGE (self),
                               boards_online_match_get_match (self->relay));
}

static GtkWidget *
boards_online_match_page_make_result (BoardsMatchPage *view,
                                      const BoardsReport *report,
                                      const char *last_move)
{
  BoardsOnlineMatchPage *self = BOARDS_ONLINE_MATCH_PAGE (view);
  gboolean over = get_state (self) == BOARDS_MATCH_OVER;
  GtkWidget *card =
      boards_online_match_is_watching (self->relay)
          ? boards_result_card_new (report, last_move, _ ("Stop Watching"), "win.back")
          : boards_result_card_new (report, last_move, over ? _ ("Play Again") : _ ("Next Round"),
                                    "game.go-on");

  if (over)
    boards_result_card_add_button (BOARDS_RESULT_CARD (card), C_ ("verb", "Review"), "game.review");

  return card;
}

static void
boards_online_match_page_resign (BoardsMatchPage *view)
{
  BoardsOnlineMatchPage *self = BOARDS_ONLINE_MATCH_PAGE (view);

  if (boards_online_session_is_playing (self->visit))
    boards_online_match_ask (self->relay, BOARDS_REQUEST_RESIGN);
}

/* Actions */

static void
offer_draw_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_online_match_ask (BOARDS_ONLINE_MATCH_PAGE (widget)->relay, BOARDS_REQUEST_OFFER_DRAW);
}

static void
accept_draw_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_online_match_ask (BOARDS_ONLINE_MATCH_PAGE (widget)->relay, BOARDS_REQUEST_ACCEPT_DRAW);
}

static void
decline_draw_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  boards_online_match_ask (BOARDS_ONLINE_MATCH_PAGE (widget)->relay, BOARDS_REQUEST_DECLINE_DRAW);
}

static void
go_on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  BoardsOnlineMatchPage *self = BOARDS_ONLINE_MATCH_PAGE (widget);
  const BoardsSeatState *opponent = boards_online_match_get_seat (self->relay, BOARDS_SECOND_SEAT);
  BoardsWindow *window = boards_window_of (widget);
  g_autofree char *reason = g_strdup_printf (_ ("%s has left."), opponent->name);

  if (get_state (self) == BOARDS_MATCH_OVER && opponent->presence != BOARDS_PRESENCE_HERE)
    {
      boards_online_session_leave_room (self->visit);
      boards_window_notify (window, reason);
    }
  else
    {
      boards_online_match_ask (self->relay, BOARDS_REQUEST_READY);
    }
}

/* Page */

static void
on_leave_answered (gpointer owner, gboolean accepted)
{
  if (accepted)
    boards_online_session_leave_room (BOARDS_ONLINE_MATCH_PAGE (owner)->visit);
}

static void
boards_online_match_page_go_back (BoardsPage *page)
{
  BoardsOnlineMatchPage *self = BOARDS_ONLINE_MATCH_PAGE (page);

  if (boards_online_session_is_playing (self->visit))
    boards_online_match_page_confirm_leaving (
        GTK_WIDGET (page), boards_online_session_get_client (self->visit), on_leave_answered);
  else
    boards_online_session_leave_room (self->visit);
}

static const char *
boards_online_match_page_get_leave_blocker (BoardsPage *page)
{
  return boards_online_session_is_playing (BOARDS_ONLINE_MATCH_PAGE (page)->visit)
             ? _ ("Finish or leave your online game first.")
             : NULL;
}

static void
boards_online_match_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (boards_online_match_page_parent_class)->root (widget);

  /* To speak it again */
  BOARDS_ONLINE_MATCH_PAGE (widget)->topic = G_MAXUINT;
  boards_online_match_page_update (BOARDS_MATCH_PAGE (widget));
}

static void
boards_online_match_page_dispose (GObject *object)
{
  BoardsOnlineMatchPage *self = BOARDS_ONLINE_MATCH_PAGE (object);

  if (self->visit != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->relay, self);
      g_signal_handlers_disconnect_by_data (boards_online_session_get_client (self->visit), self);
    }

  g_clear_handle_id (&self->ticker, g_source_remove);
  G_OBJECT_CLASS (boards_online_match_page_parent_class)->dispose (object);
  g_clear_object (&self->visit);
  g_clear_pointer (&self->spoken, g_free);
}

static void
boards_online_match_page_class_init (BoardsOnlineMatchPageClass *klass)
{
  static const BoardsAction actions[] = {
    { "game.offer-draw", offer_draw_action },
    { "game.accept-draw", accept_draw_action, GDK_KEY_y },
    { "game.decline-draw", decline_draw_action },
    { "game.go-on", go_on_action },
  };

  G_OBJECT_CLASS (klass)->dispose = boards_online_match_page_dispose;
  GTK_WIDGET_CLASS (klass)->root = boards_online_match_page_root;
  BOARDS_PAGE_CLASS (klass)->go_back = boards_online_match_page_go_back;
  BOARDS_PAGE_CLASS (klass)->get_leave_blocker = boards_online_match_page_get_leave_blocker;
  BOARDS_MATCH_PAGE_CLASS (klass)->update = boards_online_match_page_update;
  BOARDS_MATCH_PAGE_CLASS (klass)->make_result = boards_online_match_page_make_result;
  BOARDS_MATCH_PAGE_CLASS (klass)->resign = boards_online_match_page_resign;

  boards_install_actions (GTK_WIDGET_CLASS (klass), actions, G_N_ELEMENTS (actions));
}

static void
boards_online_match_page_init (BoardsOnlineMatchPage *self)
{
  self->news = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                             PANGO_WRAP_WORD_CHAR, NULL);

  self->answers = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  gtk_box_append (GTK_BOX (self->answers),
                  boards_text_button_new (_ ("Play On"), "game.decline-draw"));
  gtk_box_append (GTK_BOX (self->answers),
                  boards_text_button_new (_ ("Accept"), "game.accept-draw"));

  self->notice = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "css-classes", (const char *[]){ "card", "news", NULL }, NULL);
  gtk_box_append (GTK_BOX (self->notice), GTK_WIDGET (self->news));
  gtk_box_append (GTK_BOX (self->notice), self->answers);
  boards_game_panel_add_notice (boards_match_page_get_table (BOARDS_MATCH_PAGE (self)),
                                self->notice);
}

BoardsPage *
boards_online_match_page_new (BoardsOnlineSession *visit)
{
  BoardsOnlineMatchPage *self = g_object_new (BOARDS_TYPE_ONLINE_MATCH_PAGE, NULL);
  BoardsGamePanel *table = boards_match_page_get_table (BOARDS_MATCH_PAGE (self));
  BoardsClient *client = boards_online_session_get_client (visit);

  self->visit = g_object_ref (visit);
  self->relay = boards_online_session_get_online_match (visit);

  if (!boards_online_match_is_watching (self->relay))
    {
      if (boards_rules_get_info (boards_client_get_room (client)->rules)->competitive)
        boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-draw-symbolic",
                                      _ ("Offer a Draw"), "game.offer-draw");
      boards_game_panel_add_button (table, GTK_TYPE_BUTTON, "boards-resign-symbolic", _ ("Resign"),
                                    "game.resign");
    }

  on_match_changed (self);
  restart_ticker (self);
  g_signal_connect_swapped (self->relay, "match-changed", G_CALLBACK (on_match_changed), self);
  g_signal_connect_swapped (self->relay, "updated", G_CALLBACK (on_updated), self);
  g_signal_connect_swapped (client, "status-changed", G_CALLBACK (on_news), self);
  g_signal_connect_swapped (client, "refused", G_CALLBACK (on_refused), self);

  return BOARDS_PAGE (self);
}

void
boards_online_match_page_confirm_leaving (GtkWidget *owner,
                                          BoardsClient *client,
                                          BoardsAlertFunc answer)
{
  const BoardsAlert alert = {
    .heading = _ ("Leave This Game?"),
    .body = boards_client_get_status (client) == BOARDS_CLIENT_CONNECTED
                ? _ ("Your opponent will win.")
                : _ ("You cannot come back to it."),
    .decline = _ ("_Stay"),
    .accept = _ ("_Leave"),
    .destructive = TRUE,
  };

  boards_alert (owner, &alert, answer);
}
