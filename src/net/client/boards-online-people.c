/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online-people.h"

#include "boards-json.h"

#define FIND_DELAY_MS 150

struct _BoardsOnlinePeople
{
  GObject parent_instance;

  BoardsClient *client;
  GArray *all;
  gboolean has_more;
  gboolean is_closed;
  guint n_removed;
  BoardsRoomList challenges;

  char *query; /* NULL if nothing is sought */
  guint find_source;
  GArray *found;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (BoardsOnlinePeople, boards_online_people, G_TYPE_OBJECT)

static void
on_people (BoardsOnlinePeople *self, JsonObject *message)
{
  boards_people_read (self->all, message);
  self->has_more = boards_json_get_flag (message, "more");
  self->is_closed = boards_json_get_flag (message, "closed");
  boards_json_read_number (message, "removed", G_MAXINT, &self->n_removed, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_found (BoardsOnlinePeople *self, JsonObject *message)
{
  if (self->query == NULL)
    return;

  boards_people_read (self->found, message);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_challenges (BoardsOnlinePeople *self, JsonObject *message)
{
  boards_room_list_read (&self->challenges, message, "challenges", 1);
  g_signal_emit (self, changed_signal, 0);
}

/* The server ends the challenges to a player who has lost the connection. */
static void
on_status_changed (BoardsOnlinePeople *self)
{
  if (self->challenges.length > 0)
    on_challenges (self, NULL);
}

static void
boards_online_people_finalize (GObject *object)
{
  BoardsOnlinePeople *self = BOARDS_ONLINE_PEOPLE (object);

  g_clear_handle_id (&self->find_source, g_source_remove);
  g_array_unref (self->all);
  g_array_unref (self->found);
  g_free (self->query);
  g_object_unref (self->client);

  G_OBJECT_CLASS (boards_online_people_parent_class)->finalize (object);
}

static void
boards_online_people_class_init (BoardsOnlinePeopleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_online_people_finalize;

  changed_signal = g_signal_new ("changed", BOARDS_TYPE_ONLINE_PEOPLE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_online_people_init (BoardsOnlinePeople *self)
{
  self->all = g_array_new (FALSE, FALSE, sizeof (BoardsListedPerson));
  self->found = g_array_new (FALSE, FALSE, sizeof (BoardsListedPerson));
}

BoardsOnlinePeople *
boards_online_people_new (BoardsClient *client)
{
  BoardsOnlinePeople *self = g_object_new (BOARDS_TYPE_ONLINE_PEOPLE, NULL);

  self->client = g_object_ref (client);
  g_signal_connect_object (client, "message::people", G_CALLBACK (on_people), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "message::found", G_CALLBACK (on_found), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "message::challenges", G_CALLBACK (on_challenges), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (client, "status-changed", G_CALLBACK (on_status_changed), self,
                           G_CONNECT_SWAPPED);
  boards_client_follow (client, "people", TRUE);

  return self;
}

/* `name` is that of its one member, or NULL. */
static void
send_command (BoardsOnlinePeople *self, const char *type, const char *name, const char *value)
{
  g_autoptr (JsonObject) message = boards_json_new_message (type);

  if (name != NULL)
    json_object_set_string_member (message, name, value);
  boards_client_command (self->client, message);
}

const GArray *
boards_online_people_get_all (BoardsOnlinePeople *self)
{
  return self->all;
}

gboolean
boards_online_people_has_more (BoardsOnlinePeople *self)
{
  return self->has_more;
}

static void
send_query (gpointer data)
{
  BoardsOnlinePeople *self = data;

  self->find_source = 0;
  send_command (self, "find", "text", self->query);
}

void
boards_online_people_find (BoardsOnlinePeople *self, const char *text)
{
  g_clear_handle_id (&self->find_source, g_source_remove);
  g_clear_pointer (&self->query, g_free);

  if (*text != '\0' && strlen (text) < BOARDS_NAME_SIZE)
    {
      self->query = g_strdup (text);
      self->find_source = g_timeout_add_once (FIND_DELAY_MS, send_query, self);
    }
  else if (self->found->len > 0)
    {
      g_array_set_size (self->found, 0);
      g_signal_emit (self, changed_signal, 0);
    }
}

const GArray *
boards_online_people_get_found (BoardsOnlinePeople *self)
{
  return self->found;
}

const BoardsRoomList *
boards_online_people_get_challenges (BoardsOnlinePeople *self)
{
  return &self->challenges;
}

void
boards_online_people_decline (BoardsOnlinePeople *self, const char *room)
{
  send_command (self, "decline", "room", room);
}

gboolean
boards_online_people_is_closed (BoardsOnlinePeople *self)
{
  return self->is_closed;
}

guint
boards_online_people_count_removed (BoardsOnlinePeople *self)
{
  return self->n_removed;
}

void
boards_online_people_set_closed (BoardsOnlinePeople *self, gboolean closed)
{
  send_command (self, closed ? "close" : "open", NULL, NULL);
}

void
boards_online_people_remove (BoardsOnlinePeople *self, const char *person)
{
  send_command (self, "remove-person", "person", person);
}

void
boards_online_people_readmit (BoardsOnlinePeople *self)
{
  send_command (self, "readmit", NULL, NULL);
}

void
boards_online_people_remove_invitation (BoardsOnlinePeople *self, const char *room)
{
  send_command (self, "remove-invitation", "room", room);
}
