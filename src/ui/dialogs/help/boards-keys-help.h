/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-help.h"

G_BEGIN_DECLS

/* The sections that end the help of every game: how to play by keyboard, and by ear. */
extern const BoardsHelp boards_keys_help;

G_END_DECLS
