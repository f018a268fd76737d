/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-organizer-model.h"

#include <glib/gi18n.h>

struct _BoardsOrganizerModel
{
  BoardsLobbyPart parent_instance;

  gboolean is_asking;
  char *secret;
};

enum
{
  PROP_SHOWN = 1,
  PROP_ACTIVE,
  PROP_POSSIBLE,
  PROP_ASKING,
  PROP_SECRET,
  PROP_CLOSED,
  PROP_HAS_REMOVED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsOrganizerModel, boards_organizer_model, BOARDS_TYPE_LOBBY_PART)

static void
on_organizer_changed (BoardsOrganizerModel *self)
{
  if (!self->is_asking || !boards_client_is_organizer (boards_lobby_part_get_client (self)))
    return;

  self->is_asking = FALSE;
  boards_lobby_part_update (self);
  boards_lobby_part_show_message (self, _ ("You are the organizer now."));
}

static void
boards_organizer_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsOrganizerModel *self = BOARDS_ORGANIZER_MODEL (object);
  BoardsClient *client = boards_lobby_part_get_client (self);
  BoardsOnlinePeople *people = boards_lobby_part_get_people (self);

  switch (id)
    {
    case PROP_SHOWN:
      g_value_set_boolean (value, boards_client_can_organize (client) ||
                                      boards_client_is_organizer (client));
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, boards_client_is_organizer (client));
      break;
    case PROP_POSSIBLE:
      g_value_set_boolean (value, boards_client_can_organize (client) &&
                                      !boards_client_is_organizer (client));
      break;
    case PROP_ASKING:
      g_value_set_boolean (value, self->is_asking);
      break;
    case PROP_SECRET:
      g_value_set_string (value, self->secret);
      break;
    case PROP_CLOSED:
      g_value_set_boolean (value, boards_online_people_is_closed (people));
      break;
    case PROP_HAS_REMOVED:
      g_value_set_boolean (value, boards_online_people_count_removed (people) > 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_organizer_model_set_property (GObject *object,
                                     guint id,
                                     const GValue *value,
                                     GParamSpec *pspec)
{
  BoardsOrganizerModel *self = BOARDS_ORGANIZER_MODEL (object);

  switch (id)
    {
    case PROP_ASKING:
      self->is_asking = g_value_get_boolean (value);
      break;
    case PROP_SECRET:
      g_free (self->secret);
      self->secret = g_value_dup_string (value);
      break;
    case PROP_CLOSED:
      boards_online_people_set_closed (boards_lobby_part_get_people (self),
                                       g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  boards_lobby_part_update (self);
}

static void
boards_organizer_model_finalize (GObject *object)
{
  g_free (BOARDS_ORGANIZER_MODEL (object)->secret);

  G_OBJECT_CLASS (boards_organizer_model_parent_class)->finalize (object);
}

static void
boards_organizer_model_class_init (BoardsOrganizerModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_organizer_model_get_property;
  object_class->set_property = boards_organizer_model_set_property;
  object_class->finalize = boards_organizer_model_finalize;

  properties[PROP_SHOWN] = g_param_spec_boolean ("shown", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_ACTIVE] =
      g_param_spec_boolean ("active", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_POSSIBLE] =
      g_param_spec_boolean ("possible", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  properties[PROP_ASKING] =
      g_param_spec_boolean ("asking", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  properties[PROP_SECRET] = g_param_spec_string ("secret", NULL, NULL, "", BOARDS_PARAM_WRITABLE);
  properties[PROP_CLOSED] =
      g_param_spec_boolean ("closed", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  properties[PROP_HAS_REMOVED] =
      g_param_spec_boolean ("has-removed", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_organizer_model_init (BoardsOrganizerModel *self)
{
  self->secret = g_strdup ("");
}

BoardsOrganizerModel *
boards_organizer_model_new (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsOrganizerModel *self =
      boards_lobby_part_new (BOARDS_TYPE_ORGANIZER_MODEL, navigator, session);

  boards_lobby_part_watch (self, boards_lobby_part_get_client (self), "organizer-changed",
                           G_CALLBACK (on_organizer_changed));
  return self;
}

void
boards_organizer_model_send_secret (BoardsOrganizerModel *self)
{
  if (*g_strstrip (self->secret) == '\0')
    boards_lobby_part_show_message (self, _ ("Type the secret that the server was started with."));
  else
    boards_client_organize (boards_lobby_part_get_client (self), self->secret);
  g_object_set (self, "secret", "", NULL);
}

void
boards_organizer_model_readmit (BoardsOrganizerModel *self)
{
  boards_online_people_readmit (boards_lobby_part_get_people (self));
  boards_lobby_part_show_message (self, _ ("Those who were removed can come back."));
}
