/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define BOARDS_NET_ERROR (boards_net_error_quark ())

/* Every message in this domain is a sentence that a player can act on. */
typedef enum
{
  /* After these the server closes the connection. */
  BOARDS_NET_ERROR_VERSION,
  BOARDS_NET_ERROR_FULL,
  BOARDS_NET_ERROR_CROWDED,
  BOARDS_NET_ERROR_BAD_NAME,
  BOARDS_NET_ERROR_TOO_BIG,
  BOARDS_NET_ERROR_TOO_FAST,
  BOARDS_NET_ERROR_TOO_SLOW,
  BOARDS_NET_ERROR_SILENT,
  BOARDS_NET_ERROR_REPLACED,
  BOARDS_NET_ERROR_REMOVED,
  BOARDS_NET_ERROR_CLOSED,
  BOARDS_NET_ERROR_STORAGE,

  /* These refuse one request. */
  BOARDS_NET_ERROR_BAD_MESSAGE,
  BOARDS_NET_ERROR_UNKNOWN_GAME,
  BOARDS_NET_ERROR_BAD_CODE,
  BOARDS_NET_ERROR_WRONG_CODE,
  BOARDS_NET_ERROR_TOO_MANY_GUESSES,
  BOARDS_NET_ERROR_NO_ROOM,
  BOARDS_NET_ERROR_NO_SEAT,
  BOARDS_NET_ERROR_TAKEN,
  BOARDS_NET_ERROR_NOT_BEGUN,
  BOARDS_NET_ERROR_TOO_MANY_WATCHERS,
  BOARDS_NET_ERROR_TOO_MANY_GAMES,
  BOARDS_NET_ERROR_ILLEGAL_MOVE,
  BOARDS_NET_ERROR_NOT_NOW,
  BOARDS_NET_ERROR_NOT_ORGANIZER,
  BOARDS_NET_ERROR_NO_ORGANIZER,
  BOARDS_NET_ERROR_WRONG_SECRET,
  BOARDS_NET_ERROR_NO_PERSON,
  BOARDS_NET_ERROR_TOO_MANY_CHALLENGES,
  BOARDS_NET_ERROR_NO_TOURNAMENT,
  BOARDS_NET_ERROR_TOURNAMENT_FULL,
  BOARDS_NET_ERROR_TOURNAMENT_CHANGED,

  /* These also come unasked, and say why the client no longer has its room. */
  BOARDS_NET_ERROR_UNAVAILABLE,
  BOARDS_NET_ERROR_DECLINED,
  BOARDS_NET_ERROR_CALLED_OFF,
  BOARDS_NET_ERROR_CALLED_AWAY,

  /* These never come from a server. */
  BOARDS_NET_ERROR_BAD_ADDRESS,
  BOARDS_NET_ERROR_UNREACHABLE,
  BOARDS_NET_ERROR_UNTRUSTED,
  BOARDS_NET_ERROR_NO_OPENINGS,
  BOARDS_NET_ERROR_OUTDATED,
} BoardsNetError;

GQuark boards_net_error_quark (void);

/* Sets the usual sentence for one of the server's errors, and returns FALSE. */
gboolean boards_net_fail (GError **error, BoardsNetError code);

/* The same, for a message whose `member` is missing or has a value that it cannot have. */
gboolean boards_net_fail_member (GError **error, const char *member);

gboolean boards_net_error_is_fatal (const GError *error);

/* Whether it says that the client no longer has its room. */
gboolean boards_net_error_ends_room (const GError *error);

/* The "error" message for one of the server's errors. `command` is the type that it refuses, or
 * NULL for a BoardsRequest and for no request. */
char *boards_net_error_write (const GError *error, const char *command);

/* The sentence is our own, in the user's language: a server's text is never shown. */
GError *boards_net_error_read (JsonObject *message);

G_END_DECLS
