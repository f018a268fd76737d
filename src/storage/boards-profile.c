/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-profile.h"

#include <glib/gi18n.h>
#include <string.h>

#include "boards-settings.h"

#define ART_FOLDER "players/"

static const struct
{
  const char *art;
  const char *name;
} pictures[BOARDS_N_PICTURES] = {
  { ART_FOLDER "cat", NC_ ("picture", "Cat") },
  { ART_FOLDER "fox", NC_ ("picture", "Fox") },
  { ART_FOLDER "owl", NC_ ("picture", "Owl") },
  { ART_FOLDER "frog", NC_ ("picture", "Frog") },
  { ART_FOLDER "bear", NC_ ("picture", "Bear") },
  { ART_FOLDER "rabbit", NC_ ("picture", "Rabbit") },
  { ART_FOLDER "panda", NC_ ("picture", "Panda") },
  { ART_FOLDER "penguin", NC_ ("picture", "Penguin") },
  { ART_FOLDER "pig", NC_ ("picture", "Pig") },
  { ART_FOLDER "lion", NC_ ("picture", "Lion") },
  { ART_FOLDER "fish", NC_ ("picture", "Fish") },
  { ART_FOLDER "ladybird", NC_ ("picture", "Ladybird") },
};

const char *
boards_profile_get_name (const BoardsProfile *self)
{
  /* Translators: stands for the name of a player who has given none. */
  return *self->name != '\0' ? self->name : _ ("First Player");
}

gboolean
boards_profile_has_name (const BoardsProfile *self, const char *name)
{
  g_autofree char *own = g_utf8_casefold (self->name, -1);
  g_autofree char *other = g_utf8_casefold (name, -1);

  return g_str_equal (own, other);
}

const char *
boards_picture_get_art (guint picture)
{
  g_return_val_if_fail (picture < BOARDS_N_PICTURES, NULL);

  return pictures[picture].art;
}

const char *
boards_picture_get_name (guint picture)
{
  g_return_val_if_fail (picture < BOARDS_N_PICTURES, NULL);

  return g_dpgettext2 (NULL, "picture", pictures[picture].name);
}

static const char *
get_stored_name (guint picture)
{
  return pictures[picture].art + strlen (ART_FOLDER);
}

GArray *
boards_profile_list_read (const char *key)
{
  g_autoptr (GVariant) stored = g_settings_get_value (boards_settings_get (), key);
  GArray *profiles = g_array_new (FALSE, FALSE, sizeof (BoardsProfile));
  const char *id, *name, *picture;
  GVariantIter iter;

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "(&s&s&s)", &id, &name, &picture))
    {
      BoardsProfile profile = { 0 };

      /* The id becomes part of a file's name. */
      if (*id != '\0' && !g_uuid_string_is_valid (id))
        continue;

      g_strlcpy (profile.id, id, sizeof profile.id);
      boards_name_clean (name, profile.name);
      for (guint i = 0; i < BOARDS_N_PICTURES; i++)
        if (g_str_equal (get_stored_name (i), picture))
          profile.picture = i;
      g_array_append_val (profiles, profile);
    }

  return profiles;
}

void
boards_profile_list_write (const char *key, GArray *profiles)
{
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a(sss)"));
  for (guint i = 0; i < profiles->len; i++)
    {
      const BoardsProfile *profile = &g_array_index (profiles, BoardsProfile, i);

      g_variant_builder_add (&builder, "(sss)", profile->id, profile->name,
                             get_stored_name (profile->picture));
    }
  g_settings_set_value (boards_settings_get (), key, g_variant_builder_end (&builder));
}
