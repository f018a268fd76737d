/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-properties.h"

#define VALUES_KEY "boards-notified-values"

void
boards_notify_changes (gpointer object)
{
  g_autoptr (GObject) self = g_object_ref (object);
  GArray *notified = g_object_get_data (self, VALUES_KEY);
  guint n_properties;
  g_autofree GParamSpec **properties =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (self), &n_properties);

  if (notified == NULL)
    {
      notified = g_array_new (FALSE, TRUE, sizeof (GValue));
      g_array_set_clear_func (notified, (GDestroyNotify) g_value_unset);
      g_array_set_size (notified, n_properties);
      g_object_set_data_full (self, VALUES_KEY, notified, (GDestroyNotify) g_array_unref);
    }

  g_object_freeze_notify (self);
  for (guint i = 0; i < n_properties; i++)
    {
      GValue *before = &g_array_index (notified, GValue, i);
      GValue now = G_VALUE_INIT;

      g_object_get_property (self, properties[i]->name, &now);
      if (!G_IS_VALUE (before) || g_param_values_cmp (properties[i], before, &now) != 0)
        g_object_notify_by_pspec (self, properties[i]);
      g_value_unset (before);
      *before = now;
    }
  g_object_thaw_notify (self);
}
