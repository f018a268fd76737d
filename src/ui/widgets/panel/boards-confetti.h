/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_CONFETTI (boards_confetti_get_type ())
G_DECLARE_FINAL_TYPE (BoardsConfetti, boards_confetti, BOARDS, CONFETTI, GtkWidget)

/* Paper that falls once when it comes into view. Without animations it shows nothing. */

G_END_DECLS
