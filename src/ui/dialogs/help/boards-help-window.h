/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-rules.h"

G_BEGIN_DECLS

/* Opens How to Play for a game, or raises it. It replaces the help of any other game. */
void boards_help_present (GtkWindow *parent, BoardsRules *rules);

G_END_DECLS
