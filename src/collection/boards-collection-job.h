/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"
#include "boards-contents-edit.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_JOB_PUT,
  BOARDS_JOB_APPEND,
  BOARDS_JOB_DELETE,
  BOARDS_JOB_RESTORE,
  BOARDS_JOB_RELOAD,
  BOARDS_JOB_SAVE_AS,
  BOARDS_JOB_EXPORT,
} BoardsJobKind;

/* One request to a collection. Each kind uses some of the fields. */
typedef struct
{
  /* The request */
  BoardsJobKind kind;
  BoardsConflict conflict;
  GPtrArray *entries;
  BoardsRecord *record;
  GFile *target;
  gboolean flat;

  /* What it works on, as that is when its turn comes */
  GFile *file;
  BoardsContents *old;
  const BoardsDeletion *to_restore;
  GArray *indexes; /* Of guint: those of `entries` that are in the collection, in rising order */
  GArray *readers; /* Of BoardsReader, one for each of `entries` */

  /* Its results */
  BoardsContents *contents; /* NULL if they stay */
  BoardsDeletion *deletion;
  guint index; /* Of the game that was put */
} BoardsCollectionJob;

/* For the main thread. `entries` may be NULL. */
BoardsCollectionJob *
boards_collection_job_new (BoardsJobKind kind, const GPtrArray *entries, BoardsConflict conflict);
void boards_collection_job_free (BoardsCollectionJob *self);

/* For the main thread: gives it the collection's present state. `file` and `to_restore` may be
 * NULL. */
void boards_collection_job_prepare (BoardsCollectionJob *self,
                                    GFile *file,
                                    BoardsContents *contents,
                                    const BoardsDeletion *to_restore);

/* Does the work, and blocks. While `conflict` is BOARDS_CONFLICT_MERGE, that is only to read the
 * file again. */
gboolean boards_collection_job_run (BoardsCollectionJob *self, GError **error);

G_END_DECLS
