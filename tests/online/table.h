/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-match.h"
#include "boards-person.h"
#include "boards-server-thread.h"
#include "helpers.h"

G_BEGIN_DECLS

/* A person with a client, whose connection goes through a gate that a test can shut. */
typedef struct
{
  BoardsClient *client;
  BoardsOnlineMatch *relay;
  BoardsPerson *person;
  guint n_matches; /* How often the relay's match has changed */
  int refusal;     /* The code of the last, or -1 */

  GSocketService *gate;
  GCancellable *shut;
  GUri *address; /* The gate's */
  guint16 host_port;
} Visitor;

/* A host in this process, on loopback, and three who have connected to it. */
typedef struct
{
  BoardsServerOptions options;
  BoardsServerThread *host;
  Visitor anna, bruno, carla;
} Table;

void table_add_test (const char *path, void (*test) (Table *table, gconstpointer data));

/* On the same port as before, if it has run. */
void table_start_host (Table *self);

/* Anna, who moves first, and Bruno begin a match. */
void table_pair (Table *self, BoardsRules *rules, guint seconds);

void table_watch (Table *self, Visitor *watcher);

/* With a new client, as a restarted app has. */
void visitor_restart (Visitor *self, const char *name, const char *token);

void visitor_cut_off (Visitor *self);
void visitor_reconnect (Visitor *self);

G_END_DECLS
