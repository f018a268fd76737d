/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-setup.h"

G_BEGIN_DECLS

/* The server's database. Changes are collected in one transaction until they are committed. */
typedef struct _BoardsDatabase BoardsDatabase;

typedef struct
{
  const char *id;
  const char *hashes[BOARDS_N_SEATS]; /* Of the seats' tokens, or NULL */
  gint64 changed;                     /* In seconds since 1970 */
  const char *state;                  /* A "room" message */
} BoardsStoredRoom;

typedef void (*BoardsDatabaseFunc) (const BoardsStoredRoom *room, gpointer data);

/* Makes the folder and the database as needed, and upgrades an older one. A failure leaves the
 * files as they are. It is G_IO_ERROR_BUSY if another server has them, G_IO_ERROR_NOT_SUPPORTED for
 * a newer version, and G_IO_ERROR_INVALID_DATA if they are damaged or another program's. */
BoardsDatabase *boards_database_open (const char *directory, GError **error);
void boards_database_free (BoardsDatabase *self);

/* Calls `func` for each room, the one that changed longest ago first. */
gboolean
boards_database_load (BoardsDatabase *self, BoardsDatabaseFunc func, gpointer data, GError **error);

void boards_database_put (BoardsDatabase *self, const BoardsStoredRoom *room);
void boards_database_remove (BoardsDatabase *self, const char *id);

/* All but the rooms is kept as documents: JSON objects, each with a kind and a key. */

typedef gboolean (*BoardsDocumentFunc) (JsonObject *document, gpointer data);

/* Calls `func` for each document of a kind, the one that was first put first. One that cannot be
 * read, or for which `func` returns FALSE, is reported and left there. */
gboolean boards_database_load_documents (BoardsDatabase *self,
                                         const char *kind,
                                         BoardsDocumentFunc func,
                                         gpointer data,
                                         GError **error);

/* TRUE as well if it cannot tell. */
gboolean boards_database_has_documents (BoardsDatabase *self, const char *kind);

void boards_database_put_document (BoardsDatabase *self,
                                   const char *kind,
                                   const char *key,
                                   const char *text);
void boards_database_put_object (BoardsDatabase *self,
                                 const char *kind,
                                 const char *key,
                                 JsonObject *document);
void boards_database_remove_documents (BoardsDatabase *self, const char *kind);

gboolean boards_database_has_changes (BoardsDatabase *self);

/* When it returns, either all the changes are on the disk or none is. */
gboolean boards_database_commit (BoardsDatabase *self, GError **error);

G_END_DECLS
