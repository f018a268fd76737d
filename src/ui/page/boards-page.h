/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-bindings.h"
#include "boards-model-actions.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PAGE (boards_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsPage, boards_page, BOARDS, PAGE, GtkWidget)

/* The widget of a BoardsPageModel: a header bar with the way back and the main menu, over a
 * "content" widget. It exists only while it is in view, and keeps no state that its model lacks.
 *
 * The construct property "model" is set after init, so a subclass connects to it in `constructed`.
 * In a template, children of the types "start" and "end" go into the header bar. */
struct _BoardsPageClass
{
  GtkWidgetClass parent_class;
};

gpointer boards_page_get_model (gpointer self);

/* For `constructed`: makes room in a crowded header bar. The menu still has How to Play. */
void boards_page_hide_help_button (gpointer self);

/* For `constructed`: cuts the title and the subtitle off at one line each. */
void boards_page_shorten_titles (gpointer self);

/* For class_init: sets the template of that name, and lets it use the shared closures. */
void boards_page_class_set_template (GtkWidgetClass *widget_class, const char *name);

G_END_DECLS
