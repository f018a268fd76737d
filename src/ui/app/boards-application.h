/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_APPLICATION (boards_application_get_type ())
G_DECLARE_FINAL_TYPE (BoardsApplication, boards_application, BOARDS, APPLICATION, AdwApplication)

/* Reads the command line, and has the one window: a second launch is handed to the first. */
BoardsApplication *boards_application_new (void);

G_END_DECLS
