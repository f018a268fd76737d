/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-help.h"

G_BEGIN_DECLS

extern const BoardsHelp boards_italian_help;

G_END_DECLS
