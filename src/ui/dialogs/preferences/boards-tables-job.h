/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLES_JOB (boards_tables_job_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTablesJob, boards_tables_job, BOARDS, TABLES_JOB, GObject)

typedef enum
{
  BOARDS_TABLES_MISSING,
  BOARDS_TABLES_BUILDING,
  BOARDS_TABLES_STOPPING,
  BOARDS_TABLES_READY,
} BoardsTablesState;

/* The making of a game's extra tables. The rules own it, so it goes on when Preferences is
 * closed. It signals "progress" when the fraction changes, and "changed" when the state does. */
BoardsTablesJob *boards_tables_job_get (BoardsRules *rules);

/* As boards_engine_describe_extra_tables(). If this is NULL, the job must not be started. */
char *boards_tables_job_describe (BoardsTablesJob *self);

BoardsTablesState boards_tables_job_get_state (BoardsTablesJob *self);

double boards_tables_job_get_fraction (BoardsTablesJob *self);

/* Why the last try failed, or NULL. */
const char *boards_tables_job_get_problem (BoardsTablesJob *self);

/* Starts it if the tables are missing, and stops it if they are being built. */
void boards_tables_job_toggle (BoardsTablesJob *self);

G_END_DECLS
