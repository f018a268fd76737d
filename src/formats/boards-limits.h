/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What the reader accepts. Each limit is far above real use, and together they keep any file
 * within 1 GB of memory. */

#define BOARDS_MEGABYTE ((gsize) 1024 * 1024)

#define BOARDS_MAX_FILE_MEGABYTES 256U
#define BOARDS_MAX_FILE_SIZE (BOARDS_MAX_FILE_MEGABYTES * BOARDS_MEGABYTE)
#define BOARDS_MAX_LISTED_GAMES 1000000U

/* For one game */
#define BOARDS_MAX_GAME_MEGABYTES 4U
#define BOARDS_MAX_GAME_SIZE (BOARDS_MAX_GAME_MEGABYTES * BOARDS_MEGABYTE)
#define BOARDS_MAX_GAME_MOVES 100000U
#define BOARDS_MAX_TAGS 1000U
#define BOARDS_MAX_TAG_NAME 255
#define BOARDS_MAX_NESTING 100U
#define BOARDS_MAX_DIAGNOSTICS 100U

G_END_DECLS
