/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-settings.h"

#include <glib/gi18n.h>

#define SCHEMA_DIR DATADIR "/glib-2.0/schemas"
#define PLAYER_SCHEMA APP_ID ".Player"

static GSettings *player_settings; /* NULL for the first player */

/* GLib does not look in our own prefix unless that is one of the system's. */
static GSettingsSchema *
find_schema (const char *id)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchema *schema =
      system != NULL ? g_settings_schema_source_lookup (system, id, TRUE) : NULL;
  g_autoptr (GSettingsSchemaSource) own = NULL;

  if (schema != NULL)
    return schema;

  own = g_settings_schema_source_new_from_directory (SCHEMA_DIR, NULL, TRUE, NULL);
  return own != NULL ? g_settings_schema_source_lookup (own, id, FALSE) : NULL;
}

gboolean
boards_settings_check (GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema (APP_ID);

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
      g_autoptr (GSettingsSchema) schema = find_schema (APP_ID);

      settings = g_settings_new_full (schema, NULL, NULL);
    }

  return settings;
}

GSettings *
boards_settings_get_player (void)
{
  return player_settings != NULL ? player_settings : boards_settings_get ();
}

GSettings *
boards_settings_dup_for_player (const char *id)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autofree char *path = NULL;

  if (*id == '\0')
    return g_object_ref (boards_settings_get ());

  schema = find_schema (PLAYER_SCHEMA);
  path = g_strdup_printf ("/org/example/Boards/players/%s/", id);
  return g_settings_new_full (schema, NULL, path);
}

void
boards_settings_use_player (const char *id)
{
  g_clear_object (&player_settings);
  if (*id != '\0')
    player_settings = boards_settings_dup_for_player (id);
}

gboolean
boards_settings_first_player_is_new (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema (PLAYER_SCHEMA);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (boards_settings_get (), keys[i]);

      if (value != NULL)
        return FALSE;
    }

  return TRUE;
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
