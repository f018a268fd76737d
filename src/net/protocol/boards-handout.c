/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-handout.h"

#include "boards-json.h"
#include "boards-net-error.h"

void
boards_handout_free (BoardsHandout *self)
{
  g_free (self->title);
  g_free (self->text);
  g_strfreev (self->items);
  g_free (self);
}

static gboolean
read_items (BoardsHandout *self, JsonObject *message, GError **error)
{
  guint n_items = boards_json_count_items (message, "items");

  if (n_items == 0 || n_items > BOARDS_MAX_HANDOUT_ITEMS)
    return boards_net_fail_member (error, "items");

  self->items = g_new0 (char *, n_items + 1);
  for (guint i = 0; i < n_items; i++)
    {
      const char *id = boards_json_read_text (boards_json_get_item (message, "items", i), "id",
                                              BOARDS_MAX_HANDOUT_ITEM_ID, NULL);

      if (id == NULL || g_strv_contains ((const char *const *) self->items, id))
        return boards_net_fail_member (error, "items");
      self->items[i] = g_strdup (id);
    }

  return TRUE;
}

static void
add_to_checksum (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

BoardsHandout *
boards_handout_read (JsonObject *message, GError **error)
{
  g_autoptr (BoardsHandout) self = g_new0 (BoardsHandout, 1);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  self->title =
      g_strdup (boards_json_read_text (message, "title", BOARDS_MAX_HANDOUT_TITLE, error));
  if (self->title == NULL)
    return NULL;

  self->text = g_strdup (boards_json_read_text (message, "text", BOARDS_MAX_HANDOUT_TEXT, error));
  if (self->text == NULL || !read_items (self, message, error))
    return NULL;

  add_to_checksum (checksum, self->title);
  add_to_checksum (checksum, self->text);
  for (guint i = 0; self->items[i] != NULL; i++)
    add_to_checksum (checksum, self->items[i]);
  g_strlcpy (self->id, g_checksum_get_string (checksum), sizeof self->id);

  return g_steal_pointer (&self);
}

void
boards_handout_write (const BoardsHandout *self, JsonObject *message)
{
  boards_json_set_unless_empty (message, "homework", self->id);
  json_object_set_string_member (message, "title", self->title);
  json_object_set_string_member (message, "text", self->text);

  for (guint i = 0; self->items[i] != NULL; i++)
    json_object_set_string_member (boards_json_add_item (message, "items"), "id", self->items[i]);
}

gboolean
boards_handout_read_stars (const BoardsHandout *self,
                           JsonObject *object,
                           guint8 *stars,
                           GError **error)
{
  const char *digits = boards_json_get_string (object, "stars");

  if (digits == NULL || strlen (digits) != g_strv_length (self->items))
    return boards_net_fail_member (error, "stars");

  for (guint i = 0; digits[i] != '\0'; i++)
    {
      if (digits[i] < '0' || digits[i] > '0' + BOARDS_MAX_HANDOUT_STARS)
        return boards_net_fail_member (error, "stars");
      stars[i] = digits[i] - '0';
    }

  return TRUE;
}

void
boards_handout_write_stars (const BoardsHandout *self, const guint8 *stars, JsonObject *object)
{
  char digits[BOARDS_MAX_HANDOUT_ITEMS + 1] = "";

  for (guint i = 0; self->items[i] != NULL; i++)
    digits[i] = (char) ('0' + stars[i]);

  json_object_set_string_member (object, "stars", digits);
}

gboolean
boards_handout_read_result (const BoardsHandout *self,
                            JsonObject *object,
                            BoardsHandoutResult *result)
{
  *result = (BoardsHandoutResult){ 0 };

  return boards_json_read_hex (object, "person", BOARDS_PERSON_ID_LENGTH, result->person, NULL) &&
         boards_json_read_name (object, result->name, NULL) &&
         boards_handout_read_stars (self, object, result->stars, NULL);
}

void
boards_handout_write_result (const BoardsHandout *self,
                             const BoardsHandoutResult *result,
                             JsonObject *object)
{
  json_object_set_string_member (object, "person", result->person);
  json_object_set_string_member (object, "name", result->name);
  boards_handout_write_stars (self, result->stars, object);
}
