/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-model-actions.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-speech.h"

#define ACTIONS_QUARK (g_quark_from_static_string ("boards-model-actions"))

static const BoardsModelAction *
get_actions (GtkWidget *widget)
{
  return g_type_get_qdata (G_OBJECT_TYPE (widget), ACTIONS_QUARK);
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const BoardsModelAction *action = get_actions (widget);
  /* The action may remove the page, and with it the widget. */
  g_autoptr (GObject) model = NULL;

  while (!g_str_equal (action->name, name))
    action++;
  g_object_get (widget, "model", &model, NULL);
  ((void (*) (gpointer)) action->run) (model);
}

static gboolean
press_key (GtkWidget *widget, GVariant *index, gpointer data)
{
  const BoardsModelAction *action = &get_actions (widget)[g_variant_get_uint32 (index)];
  g_autoptr (GObject) model = NULL;
  gboolean enabled;

  g_object_get (widget, "model", &model, NULL);
  g_object_get (model, action->property, &enabled, NULL);
  if (enabled)
    gtk_widget_activate_action (widget, action->name, NULL);
  else
    boards_speak (widget, _ (action->unavailable));
  return GDK_EVENT_STOP;
}

static void
update_enabled (GtkWidget *widget, GParamSpec *pspec, GObject *model)
{
  for (const BoardsModelAction *action = get_actions (widget); action->name != NULL; action++)
    if (action->run != NULL && action->property != NULL &&
        (pspec == NULL || g_str_equal (pspec->name, action->property)))
      {
        gboolean enabled;

        g_object_get (model, action->property, &enabled, NULL);
        gtk_widget_action_set_enabled (widget, action->name, enabled);
      }
}

void
boards_install_model_actions (GtkWidgetClass *widget_class, const BoardsModelAction *actions)
{
  g_type_set_qdata (G_TYPE_FROM_CLASS (widget_class), ACTIONS_QUARK, (gpointer) actions);
  for (const BoardsModelAction *action = actions; action->name != NULL; action++)
    {
      if (action->run != NULL)
        gtk_widget_class_install_action (widget_class, action->name, NULL, activate);
      if (action->key != 0 && action->run != NULL && action->property != NULL)
        {
          g_assert (action->unavailable != NULL);
          gtk_widget_class_add_binding (widget_class, action->key, action->modifiers, press_key,
                                        "u", (guint) (action - actions));
        }
      else if (action->key != 0)
        gtk_widget_class_add_binding_action (widget_class, action->key, action->modifiers,
                                             action->name, NULL);
    }
}

void
boards_connect_model_actions (GtkWidget *widget, gpointer model)
{
  const BoardsModelAction *actions = get_actions (widget);
  g_autoptr (GSimpleActionGroup) group = NULL;
  g_autofree char *prefix = NULL;

  if (actions == NULL)
    return;

  group = g_simple_action_group_new ();
  prefix = g_strndup (actions->name, strcspn (actions->name, "."));
  for (const BoardsModelAction *action = actions; action->name != NULL; action++)
    if (action->run == NULL)
      {
        g_autoptr (GPropertyAction) stateful =
            g_property_action_new (strchr (action->name, '.') + 1, model, action->property);

        g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (stateful));
      }
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (group));

  g_signal_connect_object (model, "notify", G_CALLBACK (update_enabled), widget, G_CONNECT_SWAPPED);
  update_enabled (widget, NULL, model);
}
