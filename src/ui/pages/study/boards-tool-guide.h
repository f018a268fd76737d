/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_TOOL_GUIDE (boards_tool_guide_get_type ())
G_DECLARE_FINAL_TYPE (BoardsToolGuide, boards_tool_guide, BOARDS, TOOL_GUIDE, GtkBox)

/* Says what the tools of the study page do, in the room that their cards leave empty. */

/* Adds a line that is shown while a boolean `property` of `model` is FALSE. */
void boards_tool_guide_add (BoardsToolGuide *self,
                            const char *icon_name,
                            const char *text,
                            gpointer model,
                            const char *property);

G_END_DECLS
