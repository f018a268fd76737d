/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-lobby.h"

#include "boards-room.h"

#define MAX_SENT_PER_SWEEP 100

struct _BoardsLobby
{
  BoardsListingFunc list;
  gpointer data;

  GQueue peers; /* The one whose turn is next comes first. */
  BoardsListing listing;
  char *text;
  guint serial;
};

BoardsLobby *
boards_lobby_new (BoardsListingFunc list, gpointer data)
{
  BoardsLobby *self = g_new0 (BoardsLobby, 1);

  self->list = list;
  self->data = data;

  return self;
}

void
boards_lobby_free (BoardsLobby *self)
{
  g_free (self->text);
  g_free (self);
}

static void
refresh (BoardsLobby *self)
{
  g_autofree char *text = NULL;

  self->list (&self->listing, self->data);
  text = boards_listing_write (&self->listing);

  if (g_strcmp0 (text, self->text) != 0)
    {
      g_free (self->text);
      self->text = g_steal_pointer (&text);
      self->serial++;
    }
}

static void
send_listing (BoardsLobby *self, BoardsPeer *peer)
{
  peer->lobby_serial = self->serial;
  boards_peer_send (peer, self->text);
}

void
boards_lobby_add (BoardsLobby *self, BoardsPeer *peer)
{
  if (self->peers.length < MAX_SENT_PER_SWEEP)
    refresh (self);

  boards_lobby_remove (self, peer);
  peer->lobby_link.data = peer;
  g_queue_push_tail_link (&self->peers, &peer->lobby_link);
  send_listing (self, peer);
}

void
boards_lobby_remove (BoardsLobby *self, BoardsPeer *peer)
{
  if (g_steal_pointer (&peer->lobby_link.data) != NULL)
    g_queue_unlink (&self->peers, &peer->lobby_link);
}

void
boards_lobby_sweep (BoardsLobby *self)
{
  guint n_sent = 0;

  if (self->peers.length > 0)
    refresh (self);

  for (guint i = 0; i < self->peers.length && n_sent < MAX_SENT_PER_SWEEP; i++)
    {
      GList *link = g_queue_pop_head_link (&self->peers);
      BoardsPeer *peer = link->data;

      g_queue_push_tail_link (&self->peers, link);
      if (peer->lobby_serial != self->serial &&
          (peer->room == NULL || !boards_room_state_has_begun (peer->room->state)))
        {
          send_listing (self, peer);
          n_sent++;
        }
    }
}
