/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-projector.h"

#include <glib/gi18n.h>

#include "boards-properties.h"
#include "boards-speech.h"

#define PROJECTOR_KEY "boards-projector"

struct _BoardsProjector
{
  GObject parent_instance;

  GtkWindow *window; /* Its owner */
  GSimpleActionGroup *actions;
  gboolean active;
};

enum
{
  PROP_ACTIVE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsProjector, boards_projector, G_TYPE_OBJECT)

static BoardsProjector *
find_projector (gpointer widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? g_object_get_data (G_OBJECT (root), PROJECTOR_KEY) : NULL;
}

static void
enable_action (BoardsProjector *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

static void
set_active (BoardsProjector *self, gboolean active)
{
  if (self->active == active)
    return;

  self->active = active;
  if (active)
    gtk_window_fullscreen (self->window);
  else
    gtk_window_unfullscreen (self->window);

  enable_action (self, "leave", active);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTIVE]);
  boards_speak (GTK_WIDGET (self->window),
                active ? _ ("The projector view is on. Press Escape to leave it.")
                       : _ ("The projector view is off."));
}

static void
toggle_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_active (self, !BOARDS_PROJECTOR (self)->active);
}

static void
leave_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_active (self, FALSE);
}

/* The desktop has its own ways to leave full screen. */
static void
on_fullscreen_changed (BoardsProjector *self)
{
  if (!gtk_window_is_fullscreen (self->window))
    set_active (self, FALSE);
}

static void
boards_projector_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, BOARDS_PROJECTOR (object)->active);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_projector_finalize (GObject *object)
{
  g_object_unref (BOARDS_PROJECTOR (object)->actions);

  G_OBJECT_CLASS (boards_projector_parent_class)->finalize (object);
}

static void
boards_projector_class_init (BoardsProjectorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_projector_get_property;
  object_class->finalize = boards_projector_finalize;

  properties[PROP_ACTIVE] =
      g_param_spec_boolean ("active", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_projector_init (BoardsProjector *self)
{
  static const GActionEntry entries[] = {
    { "toggle", toggle_action },
    { "leave", leave_action },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  enable_action (self, "toggle", FALSE);
  enable_action (self, "leave", FALSE);
}

static void
add_key (GtkEventController *keys, guint key, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (key, 0), gtk_named_action_new (action)));
}

void
boards_projector_attach (GtkWindow *window)
{
  BoardsProjector *self;
  GtkEventController *keys;

  g_return_if_fail (GTK_IS_WINDOW (window));

  self = g_object_new (BOARDS_TYPE_PROJECTOR, NULL);
  self->window = window;
  g_object_set_data_full (G_OBJECT (window), PROJECTOR_KEY, self, g_object_unref);
  g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "projector", G_ACTION_GROUP (self->actions));

  keys = gtk_shortcut_controller_new ();
  add_key (keys, GDK_KEY_F11, "projector.toggle");
  add_key (keys, GDK_KEY_Escape, "projector.leave");
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
boards_projector_set_available (GtkWindow *window, gboolean available)
{
  BoardsProjector *self = find_projector (window);

  g_return_if_fail (self != NULL);

  enable_action (self, "toggle", available);
  if (!available)
    set_active (self, FALSE);
}

gboolean
boards_projector_is_active (GtkWidget *widget)
{
  BoardsProjector *self = find_projector (widget);

  return self != NULL && self->active;
}

static void
bind_active (GtkWidget *widget, const char *property, GBindingFlags flags)
{
  BoardsProjector *self = find_projector (widget);

  if (self != NULL)
    g_object_bind_property (self, "active", widget, property, G_BINDING_SYNC_CREATE | flags);
}

static void
bind_property (GtkWidget *widget, GParamSpec *pspec, const char *property)
{
  bind_active (widget, property, G_BINDING_DEFAULT);
}

static void
bind_visibility (GtkWidget *widget)
{
  bind_active (widget, "visible", G_BINDING_INVERT_BOOLEAN);
}

void
boards_projector_bind (gpointer widget, const char *property)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && property != NULL);

  g_signal_connect (widget, "notify::root", G_CALLBACK (bind_property),
                    (gpointer) g_intern_string (property));
}

void
boards_projector_hide (gpointer widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_signal_connect (widget, "notify::root", G_CALLBACK (bind_visibility), NULL);
}
