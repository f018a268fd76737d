/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"

G_BEGIN_DECLS

#define ITALIAN_MAX_THREADS 64

/* The Robot of Italian draughts. */
#define BOARDS_TYPE_ITALIAN_ENGINE (boards_italian_engine_get_type ())
G_DECLARE_FINAL_TYPE (BoardsItalianEngine, boards_italian_engine, BOARDS, ITALIAN_ENGINE, GObject)

BoardsEngine *boards_italian_engine_new (void);

G_END_DECLS
