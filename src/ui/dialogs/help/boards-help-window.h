/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HELP_WINDOW (boards_help_window_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHelpWindow, boards_help_window, BOARDS, HELP_WINDOW, AdwWindow)

/* How to Play: a game's help on one page, for the caller to present. It is not modal, so a game in
 * `parent` goes on, and it closes with `parent`. */
GtkWindow *boards_help_window_new (GtkWindow *parent, BoardsRules *rules);

G_END_DECLS
