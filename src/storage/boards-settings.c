/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-settings.h"

#include <glib/gi18n.h>

#define SCHEMA_DIR DATADIR "/glib-2.0/schemas"

/* GLib does not look in our own prefix unless that is one of the system's. */
static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      system != NULL ? g_settings_schema_source_lookup (system, APP_ID, TRUE) : NULL;
  g_autoptr (GSettingsSchemaSource) own = NULL;

  if (schema != NULL)
    return schema;

  own = g_settings_schema_source_new_from_directory (SCHEMA_DIR, NULL, TRUE, NULL);
  return own != NULL ? g_settings_schema_source_lookup (own, APP_ID, FALSE) : NULL;
}

gboolean
boards_settings_check (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  if (schema == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 /* Translators: the first %s is the name of the schema, the second a folder. */
                 _ ("The settings schema %s is missing. Install Boards again, or run "
                    "glib-compile-schemas on %s."),
                 APP_ID, SCHEMA_DIR);

  return schema != NULL;
}

GSettings *
boards_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}

GSettings *
boards_settings_get_player (void)
{
  return boards_settings_get ();
}

static void
set_entry (const char *key, const char *name, GVariant *value)
{
  g_autoptr (GVariant) entries = g_settings_get_value (boards_settings_get_player (), key);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, g_variant_get_type (entries));

  for (gsize i = 0; i < g_variant_n_children (entries); i++)
    {
      g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
      const char *entry_name;

      g_variant_get_child (entry, 0, "&s", &entry_name);
      if (!g_str_equal (entry_name, name))
        g_variant_builder_add_value (&builder, entry);
    }

  g_variant_builder_add (&builder, "{s*}", name, value);
  g_settings_set_value (boards_settings_get_player (), key, g_variant_builder_end (&builder));
}

gboolean
boards_settings_get_score (const char *key, const char *name, guint *score)
{
  g_autoptr (GVariant) entries = g_settings_get_value (boards_settings_get_player (), key);

  *score = 0;
  return g_variant_lookup (entries, name, "u", score);
}

gboolean
boards_settings_raise_score (const char *key, const char *name, guint score)
{
  guint best;

  if (boards_settings_get_score (key, name, &best) && best >= score)
    return FALSE;

  set_entry (key, name, g_variant_new_uint32 (score));
  return TRUE;
}

char *
boards_settings_dup_choice (const char *key, const char *name)
{
  g_autoptr (GVariant) entries = g_settings_get_value (boards_settings_get_player (), key);
  char *choice = NULL;

  g_variant_lookup (entries, name, "s", &choice);
  return choice;
}

void
boards_settings_set_choice (const char *key, const char *name, const char *choice)
{
  set_entry (key, name, g_variant_new_string (choice));
}
