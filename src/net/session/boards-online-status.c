/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-status.h"

#include <glib/gi18n-lib.h>

#include "boards-net-error.h"

typedef enum
{
  TOPIC_NONE,
  TOPIC_CONNECTION,
  TOPIC_AWAY,
  TOPIC_GONE,
  TOPIC_DRAW,
  TOPIC_READY,
  N_TOPICS
} Topic;

char *
boards_online_status_of_connection (BoardsClient *client)
{
  const GError *error = boards_client_get_error (client);

  if (boards_client_get_status (client) == BOARDS_CLIENT_CONNECTED)
    return NULL;
  if (error == NULL)
    return g_strdup (_ ("Connecting…"));

  /* The advice for a first try, to check the address, would be wrong here. */
  return g_strjoin (" ",
                    error->code == BOARDS_NET_ERROR_UNREACHABLE
                        ? _ ("The connection to the server was lost.")
                        : error->message,
                    _ ("Trying to connect again…"), NULL);
}

static Topic
find_topic (const BoardsSeatState *seat, gboolean is_over)
{
  if (seat->presence == BOARDS_PRESENCE_AWAY && !is_over)
    return TOPIC_AWAY;
  if (seat->presence != BOARDS_PRESENCE_HERE)
    return TOPIC_GONE;
  if (seat->offers_draw)
    return TOPIC_DRAW;

  return seat->ready ? TOPIC_READY : TOPIC_NONE;
}

static char *
describe_seat (const BoardsSeatState *seat, Topic topic, guint age, gboolean is_over)
{
  guint left = MAX ((seat->grace + 999) / 1000, age) - age;

  switch (topic)
    {
    case TOPIC_AWAY:
      return g_strdup_printf (
          /* Translators: here and in the next few, %s is a nickname. */
          ngettext ("%s has lost the connection, and has %u second to come back.",
                    "%s has lost the connection, and has %u seconds to come back.", left),
          seat->name, left);
    case TOPIC_GONE:
      return g_strdup_printf (_ ("%s has left."), seat->name);
    case TOPIC_DRAW:
      return g_strdup_printf (_ ("%s offers a draw."), seat->name);
    default:
      return g_strdup_printf (is_over ? _ ("%s wants to play again.")
                                      : _ ("%s is ready for the next round."),
                              seat->name);
    }
}

char *
boards_online_status_of_match (BoardsOnlineMatch *online_match, guint age, guint *topic)
{
  gboolean is_over = boards_match_data_get_state (boards_online_match_get_data (online_match)) ==
                     BOARDS_MATCH_OVER;
  const BoardsSeatState *first = boards_online_match_get_seat (online_match, BOARDS_FIRST_SEAT);
  const BoardsSeatState *second = boards_online_match_get_seat (online_match, BOARDS_SECOND_SEAT);
  char *connection_status =
      boards_online_status_of_connection (boards_online_match_get_client (online_match));

  *topic = connection_status != NULL ? TOPIC_CONNECTION : find_topic (second, is_over);
  if (*topic != TOPIC_NONE)
    return connection_status != NULL ? connection_status
                                     : describe_seat (second, *topic, age, is_over);

  if (find_topic (first, is_over) == TOPIC_NONE)
    return NULL;

  *topic = N_TOPICS + find_topic (first, is_over);
  if (boards_online_match_is_watching (online_match))
    return describe_seat (first, find_topic (first, is_over), age, is_over);

  if (first->offers_draw)
    return g_strdup (_ ("You have offered a draw."));

  /* Translators: %s is a nickname. */
  return g_strdup_printf (_ ("Waiting for %s…"), second->name);
}
