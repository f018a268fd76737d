/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* An action of a widget that acts on the model in its "model" property. */
typedef struct
{
  const char *name;
  GCallback run; /* void run (Model *model). NULL makes the state of the action `property`. */
  const char *property; /* Enables the action, or NULL if it is always enabled */
  guint key;            /* 0 for none */
  GdkModifierType modifiers;
  const char *unavailable; /* Message: what the key speaks while the action is not enabled */
} BoardsModelAction;

/* For class_init. `actions` ends with an empty one, has to last, and shares one prefix. */
void boards_install_model_actions (GtkWidgetClass *widget_class, const BoardsModelAction *actions);

/* For when the widget has its model. */
void boards_connect_model_actions (GtkWidget *widget, gpointer model);

G_END_DECLS
