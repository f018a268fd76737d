/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-text.h"

#include <glib/gi18n.h>

#include "boards-setup-text.h"
#include "boards-text.h"

/* With more, arrivals would drown out everything else. */
#define MAX_SPOKEN_PLAYERS 40

char *
boards_lobby_text_count_players (const BoardsListing *listing)
{
  guint n_players = listing->n_players;

  return g_strdup_printf (ngettext ("%u player connected", "%u players connected", n_players),
                          n_players);
}

char *
boards_lobby_text_describe_terms (const BoardsListedRoom *room)
{
  g_autofree char *clock = room->control.seconds > 0 ? boards_name_clock (room->control) : NULL;
  g_autofree char *opening = boards_name_opening_choice (room->opening);
  GString *text = g_string_new (_ (boards_rules_get_info (room->rules)->name));

  boards_text_append_item (text, " · ", clock);
  boards_text_append_item (text, " · ", opening);
  return g_string_free (text, FALSE);
}

static char *
describe_invitation (const BoardsListedRoom *room)
{
  g_autofree char *opening = boards_name_opening_choice (room->opening);
  GString *text = g_string_new (NULL);

  /* Translators: a nickname, then the name of a game. */
  g_string_printf (text, _ ("%s is waiting for an opponent: %s."), room->names[0],
                   _ (boards_rules_get_info (room->rules)->name));
  boards_text_append_sentence (text, opening);
  return g_string_free (text, FALSE);
}

static gboolean
is_listed (const BoardsRoomList *list, const BoardsListedRoom *room)
{
  for (guint i = 0; i < list->length; i++)
    if (g_str_equal (list->rooms[i].id, room->id))
      return TRUE;
  return FALSE;
}

char *
boards_lobby_text_describe_arrivals (const BoardsListing *before, const BoardsListing *now)
{
  if (now->n_players > MAX_SPOKEN_PLAYERS)
    return NULL;

  for (const BoardsListedRoom *room = now->invitations.rooms;
       room < now->invitations.rooms + now->invitations.length; room++)
    if (!is_listed (&before->invitations, room))
      return describe_invitation (room);

  return now->n_players > before->n_players ? boards_lobby_text_count_players (now) : NULL;
}

char *
boards_lobby_text_describe_away_rule (BoardsClient *client)
{
  guint seconds = boards_client_get_away_seconds (client);

  if (seconds == 0)
    return NULL;
  return g_strdup_printf (ngettext ("A player who is away from a game for %u second loses it.",
                                    "A player who is away from a game for %u seconds loses it.",
                                    seconds),
                          seconds);
}

char *
boards_lobby_text_advise_host (GStrv addresses)
{
  g_autofree char *others = NULL;

  if (addresses != NULL && addresses[0] == NULL)
    return g_strdup (_ ("This computer is not on a network. Connect to one, then host again."));
  if (addresses == NULL || addresses[1] == NULL)
    return NULL;

  others = g_strjoinv (", ", addresses + 1);
  /* Translators: %s is a list of addresses. */
  return g_strdup_printf (_ ("If that does not work, the others can try %s."), others);
}

const char *
boards_lobby_text_name_waiting (const char *code)
{
  return *code != '\0' ? _ ("Give this code to a friend") : _ ("Waiting for an opponent…");
}

char *
boards_lobby_text_describe_waiting (const char *code)
{
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, boards_lobby_text_name_waiting (code));
  for (const char *c = code; *c != '\0'; c++)
    g_string_append_printf (text, " %c", *c);
  return g_string_free (text, FALSE);
}
