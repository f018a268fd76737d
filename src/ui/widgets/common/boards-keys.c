/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-keys.h"

typedef struct
{
  const BoardsKey *key;
  GObject *owner; /* Weak */
} Binding;

static void
binding_free (gpointer data)
{
  Binding *binding = data;

  g_clear_weak_pointer (&binding->owner);
  g_free (binding);
}

static gboolean
activate (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  Binding *binding = data;

  if (binding->owner == NULL)
    return GDK_EVENT_PROPAGATE;

  binding->key->run (binding->owner);
  return GDK_EVENT_STOP;
}

GtkEventController *
boards_keys_add (GtkWidget *widget, const BoardsKey *keys, guint n_keys, GObject *owner)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < n_keys; i++)
    {
      Binding *binding = g_new0 (Binding, 1);

      binding->key = &keys[i];
      g_set_weak_pointer (&binding->owner, owner);
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controller),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                            gtk_callback_action_new (activate, binding, binding_free)));
    }

  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
boards_install_actions (GtkWidgetClass *widget_class, const BoardsAction *actions, guint n_actions)
{
  for (const BoardsAction *action = actions; action < actions + n_actions; action++)
    {
      gtk_widget_class_install_action (widget_class, action->name, NULL, action->activate);
      if (action->key != 0)
        gtk_widget_class_add_binding_action (widget_class, action->key, action->modifiers,
                                             action->name, NULL);
    }
}
