/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-online-homework.h"

#include <glib/gi18n-lib.h>

#include "boards-json.h"

/* All the reports of this time go in one message. */
#define REPORT_DELAY_MS 100

struct _BoardsOnlineHomework
{
  GObject parent_instance;

  BoardsClient *client;
  BoardsHandout *handout;
  guint8 stars[BOARDS_MAX_HANDOUT_ITEMS];
  guint report_source;

  JsonObject *results_message; /* The last, which may have come before its homework */
  GArray *results;
};

enum
{
  CHANGED,
  RESULTS_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsOnlineHomework, boards_online_homework, G_TYPE_OBJECT)

static void
send_stars (gpointer data)
{
  BoardsOnlineHomework *self = data;
  g_autoptr (JsonObject) message = boards_json_new_message ("stars");

  self->report_source = 0;
  if (self->handout == NULL || boards_client_is_organizer (self->client) ||
      boards_client_get_status (self->client) != BOARDS_CLIENT_CONNECTED)
    return;

  json_object_set_string_member (message, "homework", self->handout->id);
  boards_handout_write_stars (self->handout, self->stars, message);
  boards_client_command (self->client, message);
}

static void
queue_report (BoardsOnlineHomework *self)
{
  if (self->report_source == 0)
    self->report_source = g_timeout_add_once (REPORT_DELAY_MS, send_stars, self);
}

static gboolean
is_about_handout (BoardsOnlineHomework *self, JsonObject *message)
{
  return self->handout != NULL &&
         g_strcmp0 (boards_json_get_string (message, "homework"), self->handout->id) == 0;
}

static void
read_results (BoardsOnlineHomework *self)
{
  JsonObject *message =
      is_about_handout (self, self->results_message) ? self->results_message : NULL;

  g_array_set_size (self->results, 0);

  for (guint i = 0; i < boards_json_count_items (message, "results"); i++)
    {
      BoardsHandoutResult result;

      if (boards_handout_read_result (self->handout, boards_json_get_item (message, "results", i),
                                      &result))
        g_array_append_val (self->results, result);
    }
}

/* It comes again on each connection, and the stars are then sent again. */
static void
on_homework (BoardsOnlineHomework *homework, JsonObject *message)
{
  g_autoptr (BoardsOnlineHomework) self = g_object_ref (homework);
  g_autoptr (BoardsHandout) handout = boards_handout_read (message, NULL);

  if (handout != NULL)
    queue_report (self);
  if (g_strcmp0 (handout != NULL ? handout->id : NULL,
                 self->handout != NULL ? self->handout->id : NULL) == 0)
    return;

  g_clear_pointer (&self->handout, boards_handout_free);
  self->handout = g_steal_pointer (&handout);
  memset (self->stars, 0, sizeof self->stars);
  read_results (self);

  g_signal_emit (self, signals[CHANGED], 0);
  g_signal_emit (self, signals[RESULTS_CHANGED], 0);
}

static void
on_results (BoardsOnlineHomework *self, JsonObject *message)
{
  g_clear_pointer (&self->results_message, json_object_unref);
  self->results_message = json_object_ref (message);
  read_results (self);
  g_signal_emit (self, signals[RESULTS_CHANGED], 0);
}

static void
on_organizer_changed (BoardsOnlineHomework *self)
{
  boards_client_follow (self->client, "results", boards_client_is_organizer (self->client));
}

static void
boards_online_homework_finalize (GObject *object)
{
  BoardsOnlineHomework *self = BOARDS_ONLINE_HOMEWORK (object);

  g_clear_handle_id (&self->report_source, g_source_remove);
  g_clear_pointer (&self->handout, boards_handout_free);
  g_clear_pointer (&self->results_message, json_object_unref);
  g_array_unref (self->results);
  g_object_unref (self->client);

  G_OBJECT_CLASS (boards_online_homework_parent_class)->finalize (object);
}

static void
boards_online_homework_class_init (BoardsOnlineHomeworkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_online_homework_finalize;

  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_ONLINE_HOMEWORK, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[RESULTS_CHANGED] = g_signal_new ("results-changed", BOARDS_TYPE_ONLINE_HOMEWORK,
                                           G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_online_homework_init (BoardsOnlineHomework *self)
{
  self->results = g_array_new (FALSE, FALSE, sizeof (BoardsHandoutResult));
}

BoardsOnlineHomework *
boards_online_homework_new (BoardsClient *client)
{
  BoardsOnlineHomework *self = g_object_new (BOARDS_TYPE_ONLINE_HOMEWORK, NULL);

  self->client = g_object_ref (client);
  g_signal_connect_object (client, "message::homework", G_CALLBACK (on_homework), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "message::results", G_CALLBACK (on_results), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "organizer-changed", G_CALLBACK (on_organizer_changed), self,
                           G_CONNECT_SWAPPED);
  boards_client_follow (client, "homework", TRUE);
  if (boards_client_is_organizer (client))
    on_organizer_changed (self);

  return self;
}

const BoardsHandout *
boards_online_homework_get_handout (BoardsOnlineHomework *self)
{
  return self->handout;
}

void
boards_online_homework_report (BoardsOnlineHomework *self, const char *item, guint stars)
{
  g_return_if_fail (stars <= BOARDS_MAX_HANDOUT_STARS);

  for (guint i = 0; self->handout != NULL && self->handout->items[i] != NULL; i++)
    if (g_str_equal (self->handout->items[i], item) && stars > self->stars[i])
      {
        self->stars[i] = stars;
        queue_report (self);
      }
}

void
boards_online_homework_hand_out (BoardsOnlineHomework *self,
                                 const char *title,
                                 const char *text,
                                 const char *const *items)
{
  const BoardsHandout handout = { "", (char *) title, (char *) text, (GStrv) items };
  g_autoptr (JsonObject) message = boards_json_new_message ("hand-out");
  g_autoptr (GError) error = NULL;
  g_autofree char *written = NULL;

  boards_handout_write (&handout, message);
  written = boards_json_write (message);

  /* The server would close the connection on a message that is too long. */
  if (!boards_client_is_organizer (self->client) && boards_client_has_club (self->client))
    {
      boards_net_fail (&error, BOARDS_NET_ERROR_NOT_ORGANIZER);
      boards_client_refuse (self->client, error->code, error->message);
    }
  else if (strlen (written) > BOARDS_MAX_ORGANIZER_REQUEST_SIZE ||
           strlen (title) > BOARDS_MAX_HANDOUT_TITLE || strlen (text) > BOARDS_MAX_HANDOUT_TEXT ||
           g_strv_length (handout.items) > BOARDS_MAX_HANDOUT_ITEMS)
    {
      boards_client_refuse (
          self->client, BOARDS_NET_ERROR_TOO_BIG,
          _ ("This homework is too long to hand out. Make it shorter, or hand it out as a file."));
    }
  else
    {
      boards_client_command (self->client, message);
    }
}

void
boards_online_homework_take_back (BoardsOnlineHomework *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("take-back");

  boards_client_command (self->client, message);
}

const GArray *
boards_online_homework_get_results (BoardsOnlineHomework *self)
{
  return self->results;
}
