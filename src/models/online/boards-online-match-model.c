/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-match-model.h"

#include <glib/gi18n.h>

#include "boards-match-notices.h"
#include "boards-net-error.h"
#include "boards-text.h"
#include "boards-tournament-entry.h"

struct _BoardsOnlineMatchModel
{
  BoardsMatchModel parent_instance;

  BoardsOnlineSession *session;
  BoardsOnlineMatch *online_match;
  BoardsMatchNotices *notices;
  guint tournament_round;         /* From 1, or 0 outside a tournament */
  BoardsRequestKind last_request; /* An offer of a draw, or a claim */
};

enum
{
  PROP_STATUS = 1,
  PROP_SPOKEN_STATUS,
  PROP_SEATED,
  PROP_PLAYING,
  PROP_HAS_DRAWS,
  PROP_CAN_OFFER_DRAW,
  PROP_DRAW_OFFERED,
  PROP_CAN_CLAIM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsOnlineMatchModel, boards_online_match_model, BOARDS_TYPE_MATCH_MODEL)

static BoardsMatchState
get_state (BoardsOnlineMatchModel *self)
{
  return boards_match_get_state (boards_match_model_get_match (self));
}

static gboolean
leads_to_standings (BoardsOnlineMatchModel *self)
{
  return self->tournament_round > 0 && get_state (self) == BOARDS_MATCH_OVER &&
         !boards_match_model_get_data (self)->setup.watched;
}

/* Anything else that is refused came just after a move or the end of the round, which explain it.
 */
static void
on_refused (BoardsOnlineMatchModel *self, const GError *error)
{
  if (error->code == BOARDS_NET_ERROR_NOT_NOW && boards_online_session_is_playing (self->session) &&
      boards_match_notices_is_round_on_at_server (self->notices) &&
      self->last_request == BOARDS_REQUEST_OFFER_DRAW)
    boards_board_model_say (self, _ ("Make a move before you offer a draw again."));
}

static void
on_match_changed (BoardsOnlineMatchModel *self)
{
  if (!boards_match_notices_is_current (self->notices))
    return;

  boards_match_notices_remember_seats (self->notices);
  boards_match_model_set_match (self, boards_online_match_get_match (self->online_match));
  boards_page_model_request_focus (self);
}

static void
boards_online_match_model_resign (BoardsMatchModel *model)
{
  BoardsOnlineMatchModel *self = BOARDS_ONLINE_MATCH_MODEL (model);

  if (boards_online_session_is_playing (self->session))
    boards_online_match_ask (self->online_match, BOARDS_REQUEST_RESIGN);
}

static void
on_leave_answered (gpointer owner, BoardsAnswer answer)
{
  if (answer == BOARDS_ANSWER_ACCEPT)
    boards_online_session_leave_room (BOARDS_ONLINE_MATCH_MODEL (owner)->session);
}

static void
boards_online_match_model_go_back (BoardsPageModel *page)
{
  BoardsOnlineSession *session = BOARDS_ONLINE_MATCH_MODEL (page)->session;

  if (boards_tournament_entry_open_over_game (boards_page_model_get_navigator (page), session))
    return;

  if (boards_online_session_is_playing (session))
    boards_online_match_model_ask_to_leave (boards_page_model_get_navigator (page),
                                            boards_online_session_get_client (session),
                                            on_leave_answered);
  else
    boards_online_session_leave_room (session);
}

static const char *
boards_online_match_model_get_leave_blocker (BoardsPageModel *page)
{
  return boards_online_session_is_playing (BOARDS_ONLINE_MATCH_MODEL (page)->session)
             ? _ ("Finish or leave your online game first.")
             : NULL;
}

static char *
name_tournament_round (gpointer self)
{
  guint round = BOARDS_ONLINE_MATCH_MODEL (self)->tournament_round;

  return round > 0 ? g_strdup_printf (C_ ("tournament", "Tournament round %u"), round) : NULL;
}

static char *
boards_online_match_model_dup_subtitle (BoardsPageModel *page)
{
  g_autofree char *round = name_tournament_round (page);
  g_autofree char *players =
      BOARDS_PAGE_MODEL_CLASS (boards_online_match_model_parent_class)->dup_subtitle (page);
  GString *text = g_string_new (round);

  boards_text_append_item (text, " · ", players);
  return g_string_free (text, FALSE);
}

/* A tournament scores the whole match, which the winner of its last round may have lost. */
static void
name_match_winner (BoardsReport *report, const BoardsMatchData *match)
{
  BoardsSeat winner, first, last;
  gboolean is_won = boards_match_data_get_match_winner (match, &winner);

  if (!is_won && boards_tournament_score_match (match) != BOARDS_RESULT_DRAW)
    return;

  report->happy =
      is_won && winner == BOARDS_FIRST_SEAT && boards_setup_has_own_seat (&match->setup);
  g_free (report->art);
  report->art = g_strdup (is_won ? "faces/person" : "faces/two-people");
  g_free (report->heading);
  if (!is_won)
    report->heading = g_strdup (_ ("The match is a draw"));
  else if (report->happy)
    report->heading = g_strdup (_ ("You win the match!"));
  else
    report->heading = g_strdup_printf (_ ("%s wins the match"), match->setup.names[winner]);

  /* A match that was given up has no summary of its rounds. */
  if (is_won && report->summary != NULL && boards_match_data_get_winner (match, 0, &first) &&
      boards_match_data_get_winner (match, 1, &last) && first != last)
    report->note = _ ("Each won a round, so the faster win counts.");
}

static BoardsReport *
boards_online_match_model_make_report (BoardsGameModel *model)
{
  BoardsOnlineMatchModel *self = BOARDS_ONLINE_MATCH_MODEL (model);
  BoardsReport *report =
      BOARDS_GAME_MODEL_CLASS (boards_online_match_model_parent_class)->make_report (model);
  const BoardsMatchData *match = boards_match_model_get_data (self);

  if (report != NULL && self->tournament_round > 0 && get_state (self) == BOARDS_MATCH_OVER &&
      match->rounds->len > 1)
    name_match_winner (report, match);
  if (report != NULL && leads_to_standings (self))
    report->next_label = _ ("Standings");
  return report;
}

static void
boards_online_match_model_introduce (BoardsPageModel *page)
{
  g_autofree char *round = name_tournament_round (page);

  boards_page_model_speak (page, round);
  BOARDS_PAGE_MODEL_CLASS (boards_online_match_model_parent_class)->introduce (page);
  boards_match_notices_repeat (BOARDS_ONLINE_MATCH_MODEL (page)->notices);
}

static void
boards_online_match_model_change_language (BoardsPageModel *page)
{
  boards_match_notices_change_language (BOARDS_ONLINE_MATCH_MODEL (page)->notices);
  BOARDS_PAGE_MODEL_CLASS (boards_online_match_model_parent_class)->change_language (page);
}

static void
boards_online_match_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsOnlineMatchModel *self = BOARDS_ONLINE_MATCH_MODEL (object);
  const BoardsSetup *setup = &boards_match_model_get_data (self)->setup;

  switch (id)
    {
    case PROP_STATUS:
      g_value_take_string (value, boards_match_notices_dup_status (self->notices));
      break;
    case PROP_SPOKEN_STATUS:
      g_value_set_string (value, boards_match_notices_get_spoken_status (self->notices));
      break;
    case PROP_SEATED:
      g_value_set_boolean (value, !setup->watched);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, boards_online_session_is_playing (self->session));
      break;
    case PROP_HAS_DRAWS:
      g_value_set_boolean (value,
                           !setup->watched && boards_rules_get_info (setup->rules)->competitive);
      break;
    case PROP_CAN_OFFER_DRAW:
      g_value_set_boolean (value, boards_online_session_is_playing (self->session) &&
                                      boards_online_session_is_connected (self->session));
      break;
    case PROP_DRAW_OFFERED:
      g_value_set_boolean (value, boards_match_notices_is_draw_offered (self->notices));
      break;
    case PROP_CAN_CLAIM:
      g_value_set_boolean (value, boards_match_notices_can_claim (self->notices));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_online_match_model_finalize (GObject *object)
{
  BoardsOnlineMatchModel *self = BOARDS_ONLINE_MATCH_MODEL (object);
  BoardsOnlineSession *session = self->session;

  g_object_unref (self->notices);

  /* First, since the end of the session changes the match that the parent class follows. */
  G_OBJECT_CLASS (boards_online_match_model_parent_class)->finalize (object);
  g_object_unref (session);
}

static void
boards_online_match_model_class_init (BoardsOnlineMatchModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_online_match_model_get_property;
  object_class->finalize = boards_online_match_model_finalize;
  page_class->dup_subtitle = boards_online_match_model_dup_subtitle;
  page_class->introduce = boards_online_match_model_introduce;
  page_class->change_language = boards_online_match_model_change_language;
  page_class->go_back = boards_online_match_model_go_back;
  page_class->get_leave_blocker = boards_online_match_model_get_leave_blocker;
  BOARDS_GAME_MODEL_CLASS (klass)->make_report = boards_online_match_model_make_report;
  BOARDS_MATCH_MODEL_CLASS (klass)->resign = boards_online_match_model_resign;

  properties[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_SPOKEN_STATUS] =
      g_param_spec_string ("spoken-status", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_SEATED] =
      g_param_spec_boolean ("seated", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_HAS_DRAWS] =
      g_param_spec_boolean ("has-draws", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_OFFER_DRAW] =
      g_param_spec_boolean ("can-offer-draw", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_DRAW_OFFERED] =
      g_param_spec_boolean ("draw-offered", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_CLAIM] =
      g_param_spec_boolean ("can-claim", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_online_match_model_init (BoardsOnlineMatchModel *self)
{
}

BoardsOnlineMatchModel *
boards_online_match_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsOnlineMatchModel *self = boards_page_model_new (BOARDS_TYPE_ONLINE_MATCH_MODEL, navigator);
  BoardsClient *client = boards_online_session_get_client (session);
  const BoardsRoomState *room = boards_client_get_room (client);

  self->session = g_object_ref (session);
  self->notices = boards_match_notices_new (BOARDS_MATCH_MODEL (self), session);
  self->tournament_round = room->in_tournament ? room->tournament_round + 1 : 0;
  self->online_match = boards_online_session_get_online_match (session);
  on_match_changed (self);
  boards_match_notices_start (self->notices);

  g_signal_connect_object (self->online_match, "match-changed", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  return self;
}

gboolean
boards_online_match_model_is_current (BoardsOnlineMatchModel *self)
{
  return boards_match_notices_is_current (self->notices);
}

void
boards_online_match_model_offer_draw (BoardsOnlineMatchModel *self)
{
  self->last_request = BOARDS_REQUEST_OFFER_DRAW;
  boards_online_match_ask (self->online_match, self->last_request);
}

void
boards_online_match_model_claim (BoardsOnlineMatchModel *self)
{
  self->last_request = BOARDS_REQUEST_CLAIM;
  boards_online_match_ask (self->online_match, self->last_request);
}

void
boards_online_match_model_accept_draw (BoardsOnlineMatchModel *self)
{
  boards_online_match_ask (self->online_match, BOARDS_REQUEST_ACCEPT_DRAW);
}

void
boards_online_match_model_decline_draw (BoardsOnlineMatchModel *self)
{
  boards_online_match_ask (self->online_match, BOARDS_REQUEST_DECLINE_DRAW);
}

void
boards_online_match_model_refuse_help (BoardsOnlineMatchModel *self)
{
  boards_board_model_say (self, _ ("Online, there are no hints and no move can be taken back."));
}

void
boards_online_match_model_go_on (BoardsOnlineMatchModel *self)
{
  const BoardsSeatState *opponent =
      boards_online_match_get_seat (self->online_match, BOARDS_SECOND_SEAT);
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autofree char *reason = g_strdup_printf (_ ("%s has left."), opponent->name);

  if (leads_to_standings (self))
    {
      /* Leaving removes this page. */
      g_autoptr (BoardsOnlineSession) session = g_object_ref (self->session);

      boards_online_session_leave_room (session);
      boards_tournament_entry_open (navigator, session);
    }
  else if (boards_online_match_is_watching (self->online_match))
    boards_online_session_leave_room (self->session);
  else if (get_state (self) == BOARDS_MATCH_OVER && opponent->presence != BOARDS_PRESENCE_HERE)
    {
      boards_online_session_leave_room (self->session);
      boards_navigator_show_message (navigator, reason);
    }
  else
    boards_online_match_ask (self->online_match, BOARDS_REQUEST_READY);
}

void
boards_online_match_model_ask_to_leave (BoardsNavigator *navigator,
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

  boards_navigator_ask (navigator, &alert, answer);
}
