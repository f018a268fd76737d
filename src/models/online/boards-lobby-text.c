/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-text.h"

#include <glib/gi18n.h>

#include "boards-settings.h"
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
  guint away = boards_client_get_away_seconds (client);
  guint idle = boards_client_get_idle_seconds (client);
  GString *text;

  if (away == 0)
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text,
                   ngettext ("A player who is away from a game for %u second loses it.",
                             "A player who is away from a game for %u seconds loses it.", away),
                   away);
  if (idle > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (
          text,
          ngettext ("If your opponent does not play for %u second, you can end the game and win.",
                    "If your opponent does not play for %u seconds, you can end the game and win.",
                    idle),
          idle);
    }
  return g_string_free (text, FALSE);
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

char *
boards_lobby_text_describe_new_name (BoardsClient *client)
{
  g_autofree char *wanted = g_settings_get_string (boards_settings_get_player (), "nickname");
  const char *name = boards_client_get_name (client);

  if (g_str_equal (name, wanted))
    return NULL;
  /* Translators: %s is the user's nickname with a number after it. */
  return g_strdup_printf (_ ("Somebody else has your nickname, so here you are %s."), name);
}

const char *
boards_lobby_text_get_code (const BoardsRoomState *room)
{
  return room != NULL && *room->challenged_name == '\0' ? room->code : "";
}

char *
boards_lobby_text_name_waiting (const BoardsRoomState *room)
{
  if (room != NULL && *room->challenged_name != '\0')
    /* Translators: %s is the nickname of a player whom the user has challenged. */
    return g_strdup_printf (_ ("Waiting for %s to answer…"), room->challenged_name);
  return g_strdup (*boards_lobby_text_get_code (room) != '\0' ? _ ("Give this code to a friend")
                                                              : _ ("Waiting for an opponent…"));
}

char *
boards_lobby_text_describe_waiting (const BoardsRoomState *room)
{
  g_autofree char *heading = boards_lobby_text_name_waiting (room);
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, heading);
  for (const char *c = boards_lobby_text_get_code (room); *c != '\0'; c++)
    g_string_append_printf (text, " %c", *c);
  return g_string_free (text, FALSE);
}
