/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-latin-keys.h"

/* The letters of a QWERTY keyboard, by the key codes that X11 and Wayland share */
static const struct
{
  guint first_code;
  const char *letters;
} rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

static guint
get_letter_at (guint keycode)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first_code && keycode - rows[i].first_code < strlen (rows[i].letters))
      return gdk_unicode_to_keyval (rows[i].letters[keycode - rows[i].first_code]);

  return 0;
}

static gboolean
run_shortcut (GtkWidget *widget, GListModel *shortcuts, GtkShortcutTrigger *trigger)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
run_shortcut_of_widget (GtkWidget *widget, GtkShortcutTrigger *trigger)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
          run_shortcut (widget, G_LIST_MODEL (controller), trigger))
        return TRUE;
    }

  return FALSE;
}

/* Reached only by keys that no widget in the window wanted. */
static gboolean
on_key_pressed (GtkWindow *window, guint keyval, guint keycode, GdkModifierType state)
{
  GUnicodeScript script = g_unichar_get_script (gdk_keyval_to_unicode (keyval));
  g_autoptr (GtkShortcutTrigger) trigger = NULL;
  GtkWidget *widget = gtk_window_get_focus (window);

  if (script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON ||
      get_letter_at (keycode) == 0)
    return GDK_EVENT_PROPAGATE;

  trigger = gtk_keyval_trigger_new (get_letter_at (keycode),
                                    state & gtk_accelerator_get_default_mod_mask ());

  for (widget = widget != NULL ? widget : GTK_WIDGET (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (run_shortcut_of_widget (widget, trigger))
      return GDK_EVENT_STOP;

  return GDK_EVENT_PROPAGATE;
}

void
boards_latin_keys_attach (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_key_new ();

  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
