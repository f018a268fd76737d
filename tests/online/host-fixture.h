/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-match.h"
#include "boards-person.h"
#include "boards-server-thread.h"
#include "helpers.h"

G_BEGIN_DECLS

#define SECRET "correct horse"

/* A person with a client, whose connection goes through a proxy that a test can cut. */
typedef struct
{
  BoardsClient *client;
  BoardsOnlineMatch *online_match;
  BoardsPerson *person;
  guint n_matches; /* How often the match has changed */
  int refusal;     /* The code of the last, or -1 */

  GSocketService *proxy;
  GCancellable *cut;
  GUri *address; /* The proxy's */
  guint16 host_port;
} Player;

/* A host in this process, on loopback, and three players who have connected to it. */
typedef struct
{
  BoardsServerOptions options;
  BoardsServerThread *host;
  Player anna, bruno, carla;
} Fixture;

void fixture_add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data));

/* On the same port as before, if it has run. */
void fixture_start_host (Fixture *self);

/* Anna, who moves first, and Bruno begin a match. */
void fixture_pair (Fixture *self, BoardsRules *rules, guint seconds);

void fixture_watch (Fixture *self, Player *watcher);

/* With a new client, as a restarted app has. */
void player_restart (Player *self, const char *name, const char *token);

void player_disconnect (Player *self);
void player_reconnect (Player *self);

G_END_DECLS
