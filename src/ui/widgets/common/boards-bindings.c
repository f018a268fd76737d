/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-bindings.h"

#include "boards-speech.h"

static gboolean
boards_has_text (GObject *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static gboolean
boards_is_false (GObject *self, gboolean value)
{
  return !value;
}

void
boards_bind_template_closures (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, boards_has_text);
  gtk_widget_class_bind_template_callback (widget_class, boards_is_false);
}

static void
update_name (GObject *model, GParamSpec *pspec, GtkWidget *widget)
{
  g_autofree char *text = NULL;

  g_object_get (model, pspec->name, &text, NULL);
  boards_set_accessible_name (widget, text != NULL ? text : "");
}

static void
update_description (GObject *model, GParamSpec *pspec, GtkWidget *widget)
{
  g_autofree char *text = NULL;

  g_object_get (model, pspec->name, &text, NULL);
  boards_set_accessible_description (widget, text);
}

static void
bind (GObject *model,
      const char *property,
      GtkWidget *widget,
      void (*update) (GObject *, GParamSpec *, GtkWidget *))
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  g_signal_connect_object (model, signal, G_CALLBACK (update), widget, G_CONNECT_DEFAULT);
  update (model, g_object_class_find_property (G_OBJECT_GET_CLASS (model), property), widget);
}

void
boards_bind_accessible_name (gpointer model, const char *property, gpointer widget)
{
  bind (model, property, widget, update_name);
}

void
boards_bind_accessible_description (gpointer model, const char *property, gpointer widget)
{
  bind (model, property, widget, update_description);
}

void
boards_bind_text (gpointer model, const char *property, gpointer editable)
{
  g_object_bind_property (model, property, editable, "text",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}

void
boards_follow_signal (gpointer model, const char *signal, GCallback update, gpointer widget)
{
  g_signal_connect_object (model, signal, update, widget, G_CONNECT_SWAPPED);
  ((void (*) (gpointer)) update) (widget);
}
