/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-tournament.h"

G_BEGIN_DECLS

typedef struct
{
  GInetAddress *address;
  guint16 port; /* 0 for any that is free */
  const char *directory;
  GTlsCertificate *certificate; /* NULL for plain ws:// */
  gboolean behind_proxy;
  const char *secret;         /* The organizer's, or NULL if there is none */
  gboolean is_secret_private; /* No person knows it, so players are told that there is none. */

  guint max_connections;
  guint max_per_address;
  guint away_seconds;    /* How long a player may stay away from a match */
  guint silence_seconds; /* How long a connection may send nothing */
  guint idle_seconds;    /* How long a player may keep the opponent waiting */

  /* Unless `n_entrants` is 0, a tournament with no organizer, to begin or to carry on */
  BoardsTournamentSettings tournament;
  guint n_entrants;
} BoardsServerOptions;

#define BOARDS_SERVER_OPTIONS_INIT                                                                \
  {                                                                                               \
    .max_connections = 16000, .max_per_address = 200, .away_seconds = 120, .silence_seconds = 30, \
    .idle_seconds = 180                                                                           \
  }

/* The whole server, on the thread-default main context. A change is on the disk before any message
 * about it is sent: each main loop iteration ends with one commit, and then the messages go out. */
typedef struct _BoardsServer BoardsServer;

/* It is listening when this returns. A port that is taken gives G_IO_ERROR_ADDRESS_IN_USE, and a
 * damaged database G_IO_ERROR_INVALID_DATA. */
BoardsServer *boards_server_new (const BoardsServerOptions *options, GError **error);

/* Closes every connection. The games go on in the next server that has the same folder. */
void boards_server_free (BoardsServer *self);

guint16 boards_server_get_port (BoardsServer *self);
guint boards_server_get_n_players (BoardsServer *self);

/* Lets the process open enough files for so many connections, and returns how many it can have. */
guint boards_server_reserve_files (guint n_connections);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsServer, boards_server_free)

G_END_DECLS
