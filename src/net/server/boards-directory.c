/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-directory.h"

#include "boards-room.h"

/* Past these, a number is drawn, so that thousands with one nickname cost no more than a few. */
#define MAX_COUNTED_NAMESAKES 40
#define MAX_NAME_NUMBER 10000000

typedef struct
{
  GList link; /* Its data is the person's peer, or NULL. */
  char id[BOARDS_PERSON_ID_LENGTH + 1];
  char *name;
  char *folded_name;
  guint n_holds;
} Person;

struct _BoardsDirectory
{
  GHashTable *by_id; /* Owns each Person */
  GHashTable *folded_names;
  GQueue peers;
};

static void
person_free (gpointer data)
{
  Person *person = data;

  g_free (person->name);
  g_free (person->folded_name);
  g_free (person);
}

BoardsDirectory *
boards_directory_new (void)
{
  BoardsDirectory *self = g_new0 (BoardsDirectory, 1);

  self->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, person_free);
  self->folded_names = g_hash_table_new (g_str_hash, g_str_equal);

  return self;
}

void
boards_directory_free (BoardsDirectory *self)
{
  g_hash_table_unref (self->folded_names);
  g_hash_table_unref (self->by_id);
  g_free (self);
}

/* The same for names that differ only in case, in width or in characters that show nothing. */
static char *
fold (const char *name)
{
  g_autofree char *clean = boards_pasted_text_clean (name);

  return g_utf8_casefold (clean, -1);
}

static char *
number_name (const char *name, guint number)
{
  g_autofree char *suffix = g_strdup_printf (" %u", number);
  char start[BOARDS_NAME_SIZE];

  g_utf8_strncpy (start, name, BOARDS_MAX_NAME_LENGTH - strlen (suffix));
  return g_strconcat (g_strchomp (start), suffix, NULL);
}

static void
choose_name (BoardsDirectory *self, Person *person, const char *name)
{
  person->name = g_strdup (name);
  person->folded_name = fold (name);

  for (guint n = 2; g_hash_table_contains (self->folded_names, person->folded_name); n++)
    {
      g_free (person->name);
      g_free (person->folded_name);
      person->name = number_name (
          name, n <= MAX_COUNTED_NAMESAKES
                    ? n
                    : (guint) g_random_int_range (MAX_COUNTED_NAMESAKES, MAX_NAME_NUMBER));
      person->folded_name = fold (person->name);
    }

  g_hash_table_add (self->folded_names, person->folded_name);
}

static Person *
hold (BoardsDirectory *self, const char *id, const char *name)
{
  Person *person = g_hash_table_lookup (self->by_id, id);

  if (person == NULL)
    {
      person = g_new0 (Person, 1);
      g_strlcpy (person->id, id, sizeof person->id);
      choose_name (self, person, name);
      g_hash_table_insert (self->by_id, person->id, person);
    }

  person->n_holds++;
  return person;
}

const char *
boards_directory_hold (BoardsDirectory *self, const char *person, const char *name)
{
  return hold (self, person, name)->name;
}

void
boards_directory_release (BoardsDirectory *self, const char *person)
{
  Person *known = g_hash_table_lookup (self->by_id, person);

  g_return_if_fail (known != NULL);

  if (--known->n_holds > 0)
    return;

  g_hash_table_remove (self->folded_names, known->folded_name);
  g_hash_table_remove (self->by_id, person);
}

GList *
boards_directory_list_known (BoardsDirectory *self)
{
  return g_hash_table_get_keys (self->by_id);
}

void
boards_directory_add_peer (BoardsDirectory *self, BoardsPeer *peer, const char *name)
{
  Person *person = hold (self, peer->person, name);

  if (person->link.data != NULL)
    {
      boards_peer_refuse (person->link.data, BOARDS_NET_ERROR_REPLACED);
      boards_directory_remove_peer (self, person->link.data);
    }

  person->link.data = peer;
  g_queue_push_tail_link (&self->peers, &person->link);
  g_strlcpy (peer->name, person->name, sizeof peer->name);
}

void
boards_directory_remove_peer (BoardsDirectory *self, BoardsPeer *peer)
{
  Person *person = g_hash_table_lookup (self->by_id, peer->person);

  if (person == NULL || person->link.data != peer)
    return;

  g_queue_unlink (&self->peers, &person->link);
  person->link.data = NULL;
  boards_directory_release (self, peer->person);
}

BoardsPeer *
boards_directory_find_peer (BoardsDirectory *self, const char *person)
{
  const Person *known = g_hash_table_lookup (self->by_id, person);

  return known != NULL ? known->link.data : NULL;
}

const GQueue *
boards_directory_get_peers (BoardsDirectory *self)
{
  return &self->peers;
}

static void
add_listed (GArray *people, const BoardsPeer *peer)
{
  BoardsListedPerson listed = {
    .activity = boards_room_get_activity (peer),
    .is_organizer = peer->is_organizer,
    .is_outdated = !peer->has_key,
  };

  g_strlcpy (listed.id, peer->person, sizeof listed.id);
  g_strlcpy (listed.name, peer->name, sizeof listed.name);
  if (listed.activity != BOARDS_ACTIVITY_FREE && !boards_room_is_private (peer->room) &&
      peer->room->invitee == NULL)
    g_strlcpy (listed.room, peer->room->state->id, sizeof listed.room);

  g_array_append_val (people, listed);
}

void
boards_directory_write (BoardsDirectory *self, const char *text, guint max, JsonObject *message)
{
  g_autoptr (GArray) people = g_array_new (FALSE, FALSE, sizeof (BoardsListedPerson));
  g_autofree char *folded = fold (text);

  for (const GList *l = self->peers.head; l != NULL && people->len < max; l = l->next)
    if (strstr (((const Person *) l)->folded_name, folded) != NULL)
      add_listed (people, l->data);

  boards_people_write (people, message);
}
