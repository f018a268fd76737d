/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lobby-rows.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-lobby-text.h"
#include "boards-wording.h"

static BoardsOnlineRow
make_invitation (BoardsClient *client, const BoardsListedRoom *room)
{
  BoardsOnlineRow row = { .title = g_strdup (room->names[0]),
                          .verb = _ ("Join"),
                          .action = "lobby.join" };

  if (boards_client_is_organizer (client))
    {
      /* Translators: %s is a nickname. */
      row.remove_label = g_strdup_printf (_ ("Remove the Invitation from %s"), room->names[0]);
      row.remove_action = "lobby.remove-invitation";
    }
  return row;
}

static BoardsOnlineRow
make_game (BoardsClient *client, const BoardsListedRoom *room)
{
  return (BoardsOnlineRow){ .title = boards_name_pairing (room->names[0], room->names[1]),
                            .verb = _ ("Watch"),
                            .action = "lobby.watch" };
}

static GArray *
list_rooms (BoardsClient *client,
            const BoardsRoomList *list,
            BoardsOnlineRow (*make_row) (BoardsClient *, const BoardsListedRoom *))
{
  const BoardsRoomState *own = boards_client_get_room (client);
  GArray *rows = boards_online_row_array_new ();

  for (const BoardsListedRoom *room = list->rooms; room < list->rooms + list->length; room++)
    if (own == NULL || !g_str_equal (own->id, room->id))
      {
        BoardsOnlineRow row = make_row (client, room);

        row.id = g_strdup (room->id);
        row.art = boards_art_name_side (room->rules, BOARDS_WHITE);
        row.detail = boards_lobby_text_describe_terms (room);
        g_array_append_val (rows, row);
      }
  return rows;
}

GArray *
boards_lobby_rows_list_invitations (BoardsOnlineSession *session)
{
  BoardsClient *client = boards_online_session_get_client (session);

  return list_rooms (client, &boards_client_get_listing (client)->invitations, make_invitation);
}

GArray *
boards_lobby_rows_list_games (BoardsOnlineSession *session)
{
  BoardsClient *client = boards_online_session_get_client (session);

  return list_rooms (client, &boards_client_get_listing (client)->games, make_game);
}
