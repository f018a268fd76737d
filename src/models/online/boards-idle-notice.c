/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-idle-notice.h"

#include <glib/gi18n.h>

static guint
count_seconds_left (BoardsOnlineMatch *online_match, BoardsSeat seat, guint age)
{
  return MAX ((boards_online_match_get_seat (online_match, seat)->patience + 999) / 1000, age) -
         age;
}

/* A player who is away has another time, which the status gives. */
static gboolean
is_slow (BoardsOnlineMatch *online_match, BoardsSeat seat, guint age)
{
  const BoardsSeatState *state = boards_online_match_get_seat (online_match, seat);
  guint allowed = boards_client_get_idle_seconds (boards_online_match_get_client (online_match));

  return state->is_awaited && state->presence == BOARDS_PRESENCE_HERE &&
         count_seconds_left (online_match, seat, age) <= allowed - allowed / 3;
}

BoardsIdleStage
boards_idle_notice_get_stage (BoardsOnlineMatch *online_match, guint age)
{
  if (boards_online_match_is_watching (online_match) ||
      boards_client_get_status (boards_online_match_get_client (online_match)) !=
          BOARDS_CLIENT_CONNECTED)
    return BOARDS_IDLE_NONE;

  if (is_slow (online_match, BOARDS_FIRST_SEAT, age))
    return count_seconds_left (online_match, BOARDS_FIRST_SEAT, age) > 0
               ? BOARDS_IDLE_OWN_TIME_RUNS
               : BOARDS_IDLE_OWN_TIME_IS_UP;
  if (is_slow (online_match, BOARDS_SECOND_SEAT, age))
    return count_seconds_left (online_match, BOARDS_SECOND_SEAT, age) > 0
               ? BOARDS_IDLE_OPPONENTS_TIME_RUNS
               : BOARDS_IDLE_OPPONENTS_TIME_IS_UP;
  return BOARDS_IDLE_NONE;
}

char *
boards_idle_notice_describe (BoardsOnlineMatch *online_match, guint age)
{
  const char *opponent = boards_online_match_get_seat (online_match, BOARDS_SECOND_SEAT)->name;
  guint own = count_seconds_left (online_match, BOARDS_FIRST_SEAT, age);
  guint other = count_seconds_left (online_match, BOARDS_SECOND_SEAT, age);

  switch (boards_idle_notice_get_stage (online_match, age))
    {
    case BOARDS_IDLE_OWN_TIME_RUNS:
      return g_strdup_printf (
          /* Translators: here and in the next few, %s is a nickname. */
          ngettext ("Play within %u second, or %s can end the game and win.",
                    "Play within %u seconds, or %s can end the game and win.", own),
          own, opponent);
    case BOARDS_IDLE_OWN_TIME_IS_UP:
      return g_strdup_printf (_ ("Play now, or %s can end the game and win."), opponent);
    case BOARDS_IDLE_OPPONENTS_TIME_RUNS:
      return g_strdup_printf (
          ngettext ("If %s does not play within %u second, you can end the game and win.",
                    "If %s does not play within %u seconds, you can end the game and win.", other),
          opponent, other);
    case BOARDS_IDLE_OPPONENTS_TIME_IS_UP:
      return g_strdup_printf (_ ("%s is not playing. You can wait, or end the game and win."),
                              opponent);
    default:
      return NULL;
    }
}
