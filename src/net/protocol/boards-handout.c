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

static GStrv
read_items (JsonObject *message)
{
  guint n_items = boards_json_count_items (message, "items");
  GStrv items;

  if (n_items == 0 || n_items > BOARDS_MAX_HANDOUT_ITEMS)
    return NULL;

  items = g_new0 (char *, n_items + 1);
  for (guint i = 0; i < n_items; i++)
    {
      const char *id = boards_json_read_text (boards_json_get_item (message, "items", i), "id",
                                              BOARDS_MAX_HANDOUT_ITEM_ID, NULL);

      if (id == NULL || g_strv_contains ((const char *const *) items, id))
        {
          g_strfreev (items);
          return NULL;
        }

      items[i] = g_strdup (id);
    }

  return items;
}

static void
add_to_checksum (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

BoardsHandout *
boards_handout_read (JsonObject *message, GError **error)
{
  const char *title = boards_json_read_text (message, "title", BOARDS_MAX_HANDOUT_TITLE, NULL);
  const char *text = boards_json_read_text (message, "text", BOARDS_MAX_HANDOUT_TEXT, NULL);
  g_auto (GStrv) items = read_items (message);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  BoardsHandout *self;

  if (title == NULL || text == NULL || items == NULL)
    {
      boards_net_fail_member (error, title == NULL ? "title" : text == NULL ? "text" : "items");
      return NULL;
    }

  self = g_new (BoardsHandout, 1);
  *self = (BoardsHandout){ "", g_strdup (title), g_strdup (text), g_steal_pointer (&items) };

  add_to_checksum (checksum, self->title);
  add_to_checksum (checksum, self->text);
  for (guint i = 0; self->items[i] != NULL; i++)
    add_to_checksum (checksum, self->items[i]);
  g_strlcpy (self->id, g_checksum_get_string (checksum), sizeof self->id);

  return self;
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
