/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*BoardsKeyFunc) (gpointer owner);

typedef struct
{
  const char *trigger; /* As gtk_shortcut_trigger_parse_string() reads it: "<Shift>n" */
  BoardsKeyFunc run;
} BoardsKey;

/* Gives `widget` shortcuts that call functions on `owner`, for as long as `owner` lives. Returns
 * their controller, which the widget owns. */
GtkEventController *
boards_keys_add (GtkWidget *widget, const BoardsKey *keys, guint n_keys, GObject *owner);

typedef struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  guint key; /* 0 for none */
  GdkModifierType modifiers;
} BoardsAction;

/* Gives a class its actions, and binds their keys. */
void
boards_install_actions (GtkWidgetClass *widget_class, const BoardsAction *actions, guint n_actions);

G_END_DECLS
