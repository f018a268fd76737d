/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-toggle.h"

struct _BoardsToggle
{
  GtkButton parent_instance;

  gboolean active;
};

enum
{
  PROP_ACTIVE = 1,
};

G_DEFINE_FINAL_TYPE (BoardsToggle, boards_toggle, GTK_TYPE_BUTTON)

static void
set_active (BoardsToggle *self, gboolean active)
{
  self->active = active;
  if (active)
    gtk_widget_set_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_CHECKED, FALSE);
  else
    gtk_widget_unset_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_CHECKED);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_CHECKED, active, -1);
}

static void
boards_toggle_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, BOARDS_TOGGLE (object)->active);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_toggle_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ACTIVE)
    set_active (BOARDS_TOGGLE (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_toggle_class_init (BoardsToggleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_toggle_get_property;
  object_class->set_property = boards_toggle_set_property;

  /* GTK keeps a property of this name in step with the action. */
  g_object_class_install_property (
      object_class, PROP_ACTIVE,
      g_param_spec_boolean ("active", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_CHECKBOX);
}

static void
boards_toggle_init (BoardsToggle *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "toggle");
  set_active (self, FALSE);
}

GtkWidget *
boards_toggle_new_choice (const char *action, guint number)
{
  g_return_val_if_fail (action != NULL, NULL);

  return g_object_new (BOARDS_TYPE_TOGGLE, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO,
                       "action-target", g_variant_new_uint32 (number), "action-name", action, NULL);
}
