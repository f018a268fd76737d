/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Ways in which a widget follows a property of its model, beyond those of a template. */

/* Lets a class's template use the closures boards_has_text and boards_is_false. */
void boards_bind_template_closures (GtkWidgetClass *widget_class);

void boards_bind_accessible_name (gpointer model, const char *property, gpointer widget);
void boards_bind_accessible_description (gpointer model, const char *property, gpointer widget);

/* Both ways, for an entry. */
void boards_bind_text (gpointer model, const char *property, gpointer editable);

/* Calls `update (widget)` now and after each emission of `signal`, for as long as `widget` lives.
 */
void boards_follow_signal (gpointer model, const char *signal, GCallback update, gpointer widget);

G_END_DECLS
