/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-text.h"

#include <glib/gi18n.h>

#include "boards-text.h"

char *
boards_lobby_text_count_players (BoardsClient *client)
{
  guint n_players = boards_client_get_listing (client)->n_players;

  return g_strdup_printf (ngettext ("%u player connected", "%u players connected", n_players),
                          n_players);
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
