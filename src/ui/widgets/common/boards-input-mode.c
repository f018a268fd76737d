/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-input-mode.h"

struct _BoardsInputMode
{
  GObject parent_instance;

  gboolean keyboard;
};

enum
{
  PROP_KEYBOARD = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsInputMode, boards_input_mode, G_TYPE_OBJECT)

static void
set_keyboard (BoardsInputMode *self, gboolean keyboard)
{
  if (self->keyboard == keyboard)
    return;

  self->keyboard = keyboard;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_KEYBOARD]);
}

/* A hook sees the events of every window and popover, before a shortcut or a gesture takes them. */
static gboolean
on_surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    set_keyboard (data, FALSE);
  else if (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event))
    set_keyboard (data, TRUE);

  return G_SOURCE_CONTINUE;
}

static void
boards_input_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_KEYBOARD)
    g_value_set_boolean (value, BOARDS_INPUT_MODE (object)->keyboard);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_input_mode_class_init (BoardsInputModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_input_mode_get_property;

  properties[PROP_KEYBOARD] = g_param_spec_boolean ("keyboard", NULL, NULL, FALSE,
                                                    G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_input_mode_init (BoardsInputMode *self)
{
  /* A signal exists only once its class does. */
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", G_TYPE_FROM_CLASS (surface_class)), 0,
                              on_surface_event, g_object_ref (self), g_object_unref);
}

BoardsInputMode *
boards_input_mode_get_default (void)
{
  static BoardsInputMode *instance;

  if (instance == NULL)
    instance = g_object_new (BOARDS_TYPE_INPUT_MODE, NULL);

  return instance;
}

gboolean
boards_input_mode_get_keyboard (BoardsInputMode *self)
{
  g_return_val_if_fail (BOARDS_IS_INPUT_MODE (self), FALSE);

  return self->keyboard;
}
