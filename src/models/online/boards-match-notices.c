/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-notices.h"

#include <glib/gi18n.h>

#include "boards-idle-notice.h"
#include "boards-online-status.h"

struct _BoardsMatchNotices
{
  GObject parent_instance;

  BoardsMatchModel *page;       /* Its owner */
  BoardsOnlineSession *session; /* The page's */
  BoardsOnlineMatch *online_match;
  char room[BOARDS_ROOM_ID_LENGTH + 1];

  guint topic; /* Of the status that was last spoken */
  char *spoken_status;
  guint age;       /* Of the server's last state, in seconds */
  guint countdown; /* While a player is away or awaited */

  /* As they were at the last update */
  gboolean was_connected;
  BoardsSeatState seats[BOARDS_N_SEATS];
};

G_DEFINE_FINAL_TYPE (BoardsMatchNotices, boards_match_notices, G_TYPE_OBJECT)

gboolean
boards_match_notices_is_current (BoardsMatchNotices *self)
{
  const BoardsRoomState *room =
      boards_client_get_room (boards_online_session_get_client (self->session));

  return boards_online_match_get_match (self->online_match) != NULL && room != NULL &&
         g_str_equal (room->id, self->room);
}

/* The match in view may be a few moves behind the server's. */
gboolean
boards_match_notices_is_round_on_at_server (BoardsMatchNotices *self)
{
  return boards_match_notices_is_current (self) &&
         boards_match_data_get_state (boards_online_match_get_data (self->online_match)) ==
             BOARDS_MATCH_PLAYING;
}

static gboolean
is_round_on (BoardsMatchNotices *self)
{
  return boards_match_get_state (boards_match_model_get_match (self->page)) == BOARDS_MATCH_PLAYING;
}

gboolean
boards_match_notices_is_draw_offered (BoardsMatchNotices *self)
{
  return boards_match_notices_is_current (self) &&
         boards_online_session_is_playing (self->session) &&
         boards_online_session_is_connected (self->session) &&
         boards_online_match_get_seat (self->online_match, BOARDS_SECOND_SEAT)->offers_draw;
}

static BoardsIdleStage
get_idle_stage (BoardsMatchNotices *self)
{
  return boards_match_notices_is_current (self)
             ? boards_idle_notice_get_stage (self->online_match, self->age)
             : BOARDS_IDLE_NONE;
}

gboolean
boards_match_notices_can_claim (BoardsMatchNotices *self)
{
  return get_idle_stage (self) == BOARDS_IDLE_OPPONENTS_TIME_IS_UP;
}

static char *
dup_status (BoardsMatchNotices *self, guint *topic)
{
  g_autofree char *status = NULL;
  g_autofree char *idle = NULL;

  *topic = 0;
  if (!boards_match_notices_is_current (self))
    return NULL;

  status = boards_online_status_of_match (self->online_match, self->age, topic);
  idle = boards_idle_notice_describe (self->online_match, self->age);
  *topic = *topic * BOARDS_N_IDLE_STAGES + get_idle_stage (self);
  return status != NULL ? g_strjoin (" ", status, idle, NULL) : g_steal_pointer (&idle);
}

/* After a round, the result's button speaks the status. */
static void
update_status (BoardsMatchNotices *self)
{
  guint topic;
  g_autofree char *status = dup_status (self, &topic);

  if (topic != self->topic)
    {
      self->topic = topic;
      g_free (self->spoken_status);
      self->spoken_status = g_steal_pointer (&status);
      if (is_round_on (self) || get_idle_stage (self) != BOARDS_IDLE_NONE)
        boards_page_model_speak (self->page, self->spoken_status);
      if (boards_match_notices_is_draw_offered (self))
        boards_page_model_speak (self->page, _ ("Press Y to accept, or play on."));
      if (boards_match_notices_can_claim (self))
        boards_page_model_speak (self->page, _ ("Press E to end the game."));
    }
  boards_page_model_update (self->page);
}

/* A trouble or an offer that has ended has no status, so it is said once. */
static void
say_what_has_ended (BoardsMatchNotices *self)
{
  if (boards_online_session_is_connected (self->session) && !self->was_connected)
    boards_board_model_say (self->page, _ ("You are connected again."));

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      const BoardsSeatState *now = boards_online_match_get_seat (self->online_match, seat);
      /* Translators: %s is a nickname. */
      g_autofree char *is_back = g_strdup_printf (_ ("%s is back."), now->name);

      if (self->seats[seat].presence == BOARDS_PRESENCE_AWAY &&
          now->presence == BOARDS_PRESENCE_HERE)
        boards_board_model_say (self->page, is_back);
      if (self->seats[seat].offers_draw && !now->offers_draw)
        boards_board_model_say (self->page, _ ("No draw. The game goes on."));
    }
}

void
boards_match_notices_remember_seats (BoardsMatchNotices *self)
{
  self->was_connected = boards_online_session_is_connected (self->session);
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    self->seats[seat] = *boards_online_match_get_seat (self->online_match, seat);
}

static void
follow_server (BoardsMatchNotices *self)
{
  if (!boards_match_notices_is_current (self))
    return;

  if (is_round_on (self) && boards_match_notices_is_round_on_at_server (self))
    say_what_has_ended (self);
  boards_match_notices_remember_seats (self);
  update_status (self);
}

static gboolean
on_second (gpointer data)
{
  BOARDS_MATCH_NOTICES (data)->age++;
  update_status (data);
  return G_SOURCE_CONTINUE;
}

static gboolean
has_time_limit (const BoardsSeatState *seat)
{
  return seat->grace > 0 || seat->is_awaited;
}

static void
on_updated (BoardsMatchNotices *self)
{
  self->age = 0;
  follow_server (self);
  g_clear_handle_id (&self->countdown, g_source_remove);
  if (has_time_limit (&self->seats[BOARDS_FIRST_SEAT]) ||
      has_time_limit (&self->seats[BOARDS_SECOND_SEAT]))
    self->countdown = g_timeout_add (1000, on_second, self);
}

static void
boards_match_notices_finalize (GObject *object)
{
  BoardsMatchNotices *self = BOARDS_MATCH_NOTICES (object);

  g_clear_handle_id (&self->countdown, g_source_remove);
  g_free (self->spoken_status);

  G_OBJECT_CLASS (boards_match_notices_parent_class)->finalize (object);
}

static void
boards_match_notices_class_init (BoardsMatchNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_match_notices_finalize;
}

static void
boards_match_notices_init (BoardsMatchNotices *self)
{
}

BoardsMatchNotices *
boards_match_notices_new (BoardsMatchModel *page, BoardsOnlineSession *session)
{
  BoardsMatchNotices *self = g_object_new (BOARDS_TYPE_MATCH_NOTICES, NULL);
  BoardsClient *client = boards_online_session_get_client (session);

  self->page = page;
  self->session = session;
  self->online_match = boards_online_session_get_online_match (session);
  g_strlcpy (self->room, boards_client_get_room (client)->id, sizeof self->room);
  return self;
}

void
boards_match_notices_start (BoardsMatchNotices *self)
{
  on_updated (self);
  g_signal_connect_object (self->online_match, "updated", G_CALLBACK (on_updated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_online_session_get_client (self->session), "status-changed",
                           G_CALLBACK (follow_server), self, G_CONNECT_SWAPPED);
}

char *
boards_match_notices_dup_status (BoardsMatchNotices *self)
{
  guint topic;

  return dup_status (self, &topic);
}

const char *
boards_match_notices_get_spoken_status (BoardsMatchNotices *self)
{
  return self->spoken_status;
}

void
boards_match_notices_repeat (BoardsMatchNotices *self)
{
  self->topic = G_MAXUINT;
  update_status (self);
}

void
boards_match_notices_change_language (BoardsMatchNotices *self)
{
  g_free (self->spoken_status);
  self->spoken_status = dup_status (self, &self->topic);
}
