/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-people-model.h"

#include <glib/gi18n.h>

#include "boards-room-entry.h"
#include "boards-text.h"

typedef enum
{
  CHOICE_CHALLENGE,
  CHOICE_WATCH,
  CHOICE_SELF,
  CHOICE_PRIVATE,
  CHOICE_OUTDATED,
} Choice;

struct _BoardsPeopleModel
{
  BoardsLobbyPart parent_instance;

  char *search;
  BoardsListedPerson to_remove; /* While the question is open */
};

enum
{
  PROP_SHOWN = 1,
  PROP_SEARCHABLE,
  PROP_SEARCH,
  PROP_NOBODY_FOUND,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsPeopleModel, boards_people_model, BOARDS_TYPE_LOBBY_PART)

static const GArray *
get_listed (BoardsPeopleModel *self)
{
  BoardsOnlinePeople *people = boards_lobby_part_get_people (self);

  return *self->search != '\0' ? boards_online_people_get_found (people)
                               : boards_online_people_get_all (people);
}

static const BoardsListedPerson *
find_person (BoardsPeopleModel *self, const char *id)
{
  const GArray *people = get_listed (self);

  for (guint i = 0; i < people->len; i++)
    if (g_str_equal (g_array_index (people, BoardsListedPerson, i).id, id))
      return &g_array_index (people, BoardsListedPerson, i);
  return NULL;
}

static Choice
get_choice (BoardsPeopleModel *self, const BoardsListedPerson *person)
{
  if (g_str_equal (person->id, boards_client_get_person (boards_lobby_part_get_client (self))))
    return CHOICE_SELF;
  if (person->activity == BOARDS_ACTIVITY_PLAYING)
    return *person->room != '\0' ? CHOICE_WATCH : CHOICE_PRIVATE;
  return person->is_outdated ? CHOICE_OUTDATED : CHOICE_CHALLENGE;
}

static const char *
name_activity (BoardsActivity activity)
{
  switch (activity)
    {
    case BOARDS_ACTIVITY_WAITING:
      /* Translators: this and the next few stand under a nickname, and say what that player does.
       */
      return C_ ("activity", "Waiting for an opponent");
    case BOARDS_ACTIVITY_PLAYING:
      return C_ ("activity", "Playing");
    case BOARDS_ACTIVITY_WATCHING:
      return C_ ("activity", "Watching a game");
    case BOARDS_ACTIVITY_FREE:
    default:
      return C_ ("activity", "In the lobby");
    }
}

static BoardsOnlineRow
make_row (BoardsPeopleModel *self, const BoardsListedPerson *person)
{
  Choice choice = get_choice (self, person);
  GString *detail =
      g_string_new (choice == CHOICE_SELF ? _ ("This is you") : name_activity (person->activity));
  BoardsOnlineRow row = { g_strdup (person->id), g_strdup ("faces/person"), g_strdup (person->name),
                          .action = "lobby.choose-person" };

  boards_text_append_item (detail, " · ", person->is_organizer ? _ ("Organizer") : NULL);
  row.detail = g_string_free (detail, FALSE);
  if (choice == CHOICE_CHALLENGE)
    /* Translators: a verb, on a button: to ask somebody for a game. */
    row.verb = _ ("Challenge");
  else if (choice == CHOICE_WATCH)
    row.verb = _ ("Watch");

  if (boards_client_is_organizer (boards_lobby_part_get_client (self)) && !person->is_organizer)
    {
      /* Translators: %s is a nickname. */
      row.remove_label = g_strdup_printf (_ ("Remove %s from the Room"), person->name);
      row.remove_action = "lobby.remove-person";
    }
  return row;
}

static void
boards_people_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsPeopleModel *self = BOARDS_PEOPLE_MODEL (object);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_boolean (value, boards_client_has_club (boards_lobby_part_get_client (self)));
      break;
    case PROP_SEARCHABLE:
      g_value_set_boolean (value,
                           *self->search != '\0' ||
                               boards_online_people_has_more (boards_lobby_part_get_people (self)));
      break;
    case PROP_SEARCH:
      g_value_set_string (value, self->search);
      break;
    case PROP_NOBODY_FOUND:
      g_value_set_boolean (value, *self->search != '\0' && get_listed (self)->len == 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_people_model_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BoardsPeopleModel *self = BOARDS_PEOPLE_MODEL (object);

  g_free (self->search);
  self->search = g_value_dup_string (value);
  boards_online_people_find (boards_lobby_part_get_people (self), self->search);
  boards_lobby_part_update (self);
}

static void
boards_people_model_finalize (GObject *object)
{
  g_free (BOARDS_PEOPLE_MODEL (object)->search);

  G_OBJECT_CLASS (boards_people_model_parent_class)->finalize (object);
}

static void
boards_people_model_class_init (BoardsPeopleModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_people_model_get_property;
  object_class->set_property = boards_people_model_set_property;
  object_class->finalize = boards_people_model_finalize;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SEARCHABLE] =
      g_param_spec_boolean ("searchable", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_SEARCH] = g_param_spec_string ("search", NULL, NULL, "", BOARDS_PARAM_WRITABLE);
  properties[PROP_NOBODY_FOUND] =
      g_param_spec_boolean ("nobody-found", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_people_model_init (BoardsPeopleModel *self)
{
  self->search = g_strdup ("");
}

BoardsPeopleModel *
boards_people_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  return boards_lobby_part_new (BOARDS_TYPE_PEOPLE_MODEL, navigator, session);
}

GArray *
boards_people_model_list_rows (BoardsPeopleModel *self)
{
  const GArray *people = get_listed (self);
  GArray *rows = boards_online_row_array_new ();

  for (guint i = 0; i < people->len; i++)
    {
      BoardsOnlineRow row = make_row (self, &g_array_index (people, BoardsListedPerson, i));

      g_array_append_val (rows, row);
    }
  return rows;
}

void
boards_people_model_choose (BoardsPeopleModel *self, const char *id, const BoardsSetup *setup)
{
  BoardsNavigator *navigator = boards_lobby_part_get_navigator (self);
  BoardsOnlineSession *session = boards_lobby_part_get_session (self);
  const BoardsListedPerson *person = find_person (self, id);
  BoardsRequest challenge = boards_request_for_setup (BOARDS_REQUEST_CHALLENGE, setup);
  g_autofree char *reason = NULL;

  if (person == NULL)
    return;

  switch (get_choice (self, person))
    {
    case CHOICE_CHALLENGE:
      g_strlcpy (challenge.person, id, sizeof challenge.person);
      boards_enter_room (navigator, session, &challenge);
      return;
    case CHOICE_WATCH:
      boards_enter_listed_room (navigator, session, BOARDS_REQUEST_WATCH, person->room);
      return;
    case CHOICE_SELF:
      reason = g_strdup (_ ("This is you. Choose somebody else to play with."));
      break;
    case CHOICE_PRIVATE:
      /* Translators: here and in the next, %s is a nickname. */
      reason = g_strdup_printf (_ ("%s is playing a private game."), person->name);
      break;
    case CHOICE_OUTDATED:
    default:
      reason = g_strdup_printf (_ ("%s has an older version of Boards. Use Quick Match instead."),
                                person->name);
    }
  boards_lobby_part_show_message (self, reason);
}

static void
on_removal_answered (gpointer self, BoardsAnswer answer)
{
  if (answer == BOARDS_ANSWER_ACCEPT)
    boards_online_people_remove (boards_lobby_part_get_people (self),
                                 BOARDS_PEOPLE_MODEL (self)->to_remove.id);
}

void
boards_people_model_remove (BoardsPeopleModel *self, const char *id)
{
  const BoardsListedPerson *person = find_person (self, id);
  g_autofree char *heading = NULL;

  if (person == NULL)
    return;

  self->to_remove = *person;
  /* Translators: %s is a nickname. */
  heading = g_strdup_printf (_ ("Remove %s from the Room?"), person->name);
  boards_navigator_ask_for (
      boards_lobby_part_get_navigator (self), self,
      &(BoardsAlert){ heading,
                      _ ("This player loses any game in progress, and cannot come back for an hour "
                         "unless you allow it."),
                      _ ("_Cancel"), _ ("_Remove"), .destructive = TRUE },
      on_removal_answered);
}
