/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-book.h"

#include "boards-json.h"

#define HANDOUT_KIND "homework"
#define RESULT_KIND "stars"

/* So many rows fit the longest message that a client takes. */
#define MAX_PUPILS 2000

struct _BoardsHomeworkBook
{
  BoardsDatabase *database;
  BoardsDirectory *directory;
  BoardsHandout *handout; /* NULL if there is none */
  GPtrArray *results;     /* Of BoardsHandoutResult */

  BoardsFeed *handout_feed;
  BoardsFeed *results_feed;
};

static char *
write_handout (gpointer data)
{
  BoardsHomeworkBook *self = data;
  g_autoptr (JsonObject) message = boards_json_new_message ("homework");

  if (self->handout != NULL)
    boards_handout_write (self->handout, message);

  return boards_json_write (message);
}

static char *
write_results (gpointer data)
{
  BoardsHomeworkBook *self = data;
  g_autoptr (JsonObject) message = boards_json_new_message ("results");

  if (self->handout != NULL)
    json_object_set_string_member (message, "homework", self->handout->id);

  json_object_set_array_member (message, "results", json_array_new ());
  for (guint i = 0; i < self->results->len; i++)
    boards_handout_write_result (self->handout, self->results->pdata[i],
                                 boards_json_add_item (message, "results"));

  return boards_json_write (message);
}

static BoardsHandoutResult *
add_result (BoardsHomeworkBook *self, const BoardsHandoutResult *result)
{
  BoardsHandoutResult *copy = g_memdup2 (result, sizeof *result);

  boards_directory_hold (self->directory, copy->person, copy->name);
  g_ptr_array_add (self->results, copy);

  return copy;
}

static void
save_result (BoardsHomeworkBook *self, const BoardsHandoutResult *result)
{
  g_autoptr (JsonObject) document = json_object_new ();

  boards_handout_write_result (self->handout, result, document);
  boards_database_put_object (self->database, RESULT_KIND, result->person, document);
  boards_feed_invalidate (self->results_feed);
}

static gboolean
restore_handout (JsonObject *document, gpointer data)
{
  BoardsHomeworkBook *self = data;

  if (self->handout == NULL)
    self->handout = boards_handout_read (document, NULL);

  return self->handout != NULL;
}

static gboolean
restore_result (JsonObject *document, gpointer data)
{
  BoardsHomeworkBook *self = data;
  BoardsHandoutResult result;

  if (self->handout == NULL || !boards_handout_read_result (self->handout, document, &result))
    return FALSE;

  add_result (self, &result);
  return TRUE;
}

BoardsHomeworkBook *
boards_homework_book_load (BoardsDatabase *database, BoardsDirectory *directory, GError **error)
{
  BoardsHomeworkBook *self = g_new0 (BoardsHomeworkBook, 1);

  self->database = database;
  self->directory = directory;
  self->results = g_ptr_array_new_with_free_func (g_free);
  self->handout_feed = boards_feed_new (write_handout, self, NULL);
  self->results_feed = boards_feed_new (write_results, self, NULL);

  if (!boards_database_load_documents (database, HANDOUT_KIND, restore_handout, self, error) ||
      !boards_database_load_documents (database, RESULT_KIND, restore_result, self, error))
    g_clear_pointer (&self, boards_homework_book_free);

  return self;
}

void
boards_homework_book_free (BoardsHomeworkBook *self)
{
  boards_feed_free (self->handout_feed);
  boards_feed_free (self->results_feed);
  g_clear_pointer (&self->handout, boards_handout_free);
  g_ptr_array_unref (self->results);
  g_free (self);
}

BoardsFeed *
boards_homework_book_get_handout_feed (BoardsHomeworkBook *self)
{
  return self->handout_feed;
}

BoardsFeed *
boards_homework_book_get_results_feed (BoardsHomeworkBook *self)
{
  return self->results_feed;
}

/* Adds a row with the stars that `old` has for the present items, unless it has none. `places`
 * gives the old index of each item, or -1. */
static void
carry_over (BoardsHomeworkBook *self, const BoardsHandoutResult *old, const int *places)
{
  BoardsHandoutResult result = *old;
  guint total = 0;

  for (guint i = 0; i < BOARDS_MAX_HANDOUT_ITEMS; i++)
    {
      result.stars[i] = places[i] >= 0 ? old->stars[places[i]] : 0;
      total += result.stars[i];
    }

  if (total > 0)
    save_result (self, add_result (self, &result));
}

static void
match_items (const BoardsHandout *old, const BoardsHandout *handout, int *places)
{
  for (guint i = 0; i < BOARDS_MAX_HANDOUT_ITEMS; i++)
    places[i] = -1;

  for (guint i = 0; old != NULL && handout != NULL && handout->items[i] != NULL; i++)
    for (int j = 0; old->items[j] != NULL; j++)
      if (g_str_equal (handout->items[i], old->items[j]))
        places[i] = j;
}

void
boards_homework_book_set_handout (BoardsHomeworkBook *self, BoardsHandout *handout)
{
  g_autoptr (BoardsHandout) old = self->handout;
  g_autoptr (GPtrArray) old_results = NULL;
  g_autofree char *text = NULL;
  int places[BOARDS_MAX_HANDOUT_ITEMS];

  self->handout = handout;
  if (old != NULL && handout != NULL && g_str_equal (old->id, handout->id))
    return;

  text = write_handout (self);
  boards_database_remove_documents (self->database, RESULT_KIND);
  if (handout != NULL)
    boards_database_put_document (self->database, HANDOUT_KIND, "", text);
  else
    boards_database_remove_documents (self->database, HANDOUT_KIND);

  old_results = self->results;
  self->results = g_ptr_array_new_with_free_func (g_free);
  match_items (old, handout, places);

  for (guint i = 0; i < old_results->len; i++)
    {
      const BoardsHandoutResult *result = old_results->pdata[i];

      carry_over (self, result, places);
      boards_directory_release (self->directory, result->person);
    }

  boards_feed_invalidate (self->handout_feed);
  boards_feed_invalidate (self->results_feed);
}

static BoardsHandoutResult *
find_result (BoardsHomeworkBook *self, const char *person)
{
  for (guint i = 0; i < self->results->len; i++)
    if (g_str_equal (((BoardsHandoutResult *) self->results->pdata[i])->person, person))
      return self->results->pdata[i];

  return NULL;
}

gboolean
boards_homework_book_report (BoardsHomeworkBook *self,
                             const BoardsPeer *peer,
                             JsonObject *message,
                             GError **error)
{
  BoardsHandoutResult *result = find_result (self, peer->person);
  BoardsHandoutResult report = { 0 };
  gboolean is_better = FALSE;

  if (self->handout == NULL ||
      g_strcmp0 (boards_json_get_string (message, "homework"), self->handout->id) != 0)
    return TRUE;
  if (!boards_handout_read_stars (self->handout, message, report.stars, error))
    return FALSE;

  if (result == NULL && self->results->len < MAX_PUPILS)
    {
      g_strlcpy (report.person, peer->person, sizeof report.person);
      g_strlcpy (report.name, peer->name, sizeof report.name);
      save_result (self, add_result (self, &report));
    }

  for (guint i = 0; result != NULL && i < BOARDS_MAX_HANDOUT_ITEMS; i++)
    {
      is_better |= report.stars[i] > result->stars[i];
      result->stars[i] = MAX (result->stars[i], report.stars[i]);
    }

  if (is_better)
    save_result (self, result);

  return TRUE;
}
