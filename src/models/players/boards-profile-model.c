/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-profile-model.h"

#include <glib/gi18n.h>

struct _BoardsProfileModel
{
  BoardsPageModel parent_instance;

  BoardsProfiles *profiles; /* The navigator's */
  BoardsProfile stored;
  gboolean is_new;
  char *name;
  guint picture;
  char *error;
};

enum
{
  PROP_NAME = 1,
  PROP_PICTURE,
  PROP_ART,
  PROP_ERROR,
  PROP_CAN_REMOVE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsProfileModel, boards_profile_model, BOARDS_TYPE_PAGE_MODEL)

static gboolean
can_remove (BoardsProfileModel *self)
{
  g_autoptr (GArray) players = boards_profiles_list (self->profiles);

  return !self->is_new && players->len > 1;
}

static char *
boards_profile_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (BOARDS_PROFILE_MODEL (page)->is_new ? _ ("New Player") : _ ("Name and Picture"));
}

static void
boards_profile_model_change_language (BoardsPageModel *page)
{
  g_clear_pointer (&BOARDS_PROFILE_MODEL (page)->error, g_free);
}

static void
boards_profile_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsProfileModel *self = BOARDS_PROFILE_MODEL (object);

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_PICTURE:
      g_value_set_uint (value, self->picture);
      break;
    case PROP_ART:
      g_value_set_string (value, boards_picture_get_art (self->picture));
      break;
    case PROP_ERROR:
      g_value_set_string (value, self->error);
      break;
    case PROP_CAN_REMOVE:
      g_value_set_boolean (value, can_remove (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
boards_profile_model_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  BoardsProfileModel *self = BOARDS_PROFILE_MODEL (object);

  if (id == PROP_NAME)
    {
      g_free (self->name);
      self->name = g_value_dup_string (value);
    }
  else if (id == PROP_PICTURE)
    self->picture = MIN (g_value_get_uint (value), BOARDS_N_PICTURES - 1);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  boards_notify_changes (self);
}

static void
boards_profile_model_finalize (GObject *object)
{
  g_free (BOARDS_PROFILE_MODEL (object)->name);
  g_free (BOARDS_PROFILE_MODEL (object)->error);

  G_OBJECT_CLASS (boards_profile_model_parent_class)->finalize (object);
}

static void
boards_profile_model_class_init (BoardsProfileModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_profile_model_get_property;
  object_class->set_property = boards_profile_model_set_property;
  object_class->finalize = boards_profile_model_finalize;
  BOARDS_PAGE_MODEL_CLASS (klass)->dup_title = boards_profile_model_dup_title;
  BOARDS_PAGE_MODEL_CLASS (klass)->change_language = boards_profile_model_change_language;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, BOARDS_PARAM_WRITABLE);
  properties[PROP_PICTURE] =
      g_param_spec_uint ("picture", NULL, NULL, 0, G_MAXUINT, 0, BOARDS_PARAM_WRITABLE);
  properties[PROP_ART] = g_param_spec_string ("art", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_ERROR] = g_param_spec_string ("error", NULL, NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_CAN_REMOVE] =
      g_param_spec_boolean ("can-remove", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_profile_model_init (BoardsProfileModel *self)
{
}

BoardsProfileModel *
boards_profile_model_new (BoardsNavigator *navigator, const BoardsProfile *profile)
{
  BoardsProfileModel *self = boards_page_model_new (BOARDS_TYPE_PROFILE_MODEL, navigator);

  self->profiles = boards_navigator_get_profiles (navigator);
  self->is_new = profile == NULL;
  if (profile != NULL)
    self->stored = *profile;
  self->name = g_strdup (self->stored.name);
  self->picture =
      self->is_new ? boards_profiles_suggest_picture (self->profiles) : self->stored.picture;
  g_signal_connect_object (self->profiles, "changed", G_CALLBACK (boards_page_model_update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
boards_profile_model_accept (BoardsProfileModel *self)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  BoardsProfile profile = self->stored;
  g_autoptr (GError) error = NULL;

  profile.picture = self->picture;
  if (boards_profiles_parse_name (self->name, profile.name, &error) &&
      (self->is_new ? boards_profiles_add (self->profiles, &profile, &error)
                    : boards_profiles_change (self->profiles, &profile, &error)))
    {
      boards_navigator_open (navigator,
                             &(BoardsRoute){ BOARDS_ROUTE_PLAYERS, .profile = &profile });
      return;
    }

  g_free (self->error);
  self->error = g_strdup (error->message);
  boards_page_model_update (self);
  boards_page_model_request_focus (self);
  boards_page_model_speak (self, self->error);
}

void
boards_profile_model_remove (BoardsProfileModel *self)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autofree char *message =
      /* Translators: %s is the name of a player, who may be a boy or a girl. */
      g_strdup_printf (_ ("%s is no longer on the list."), boards_profile_get_name (&self->stored));

  boards_profiles_remove (self->profiles, &self->stored);
  boards_navigator_open (navigator, &(BoardsRoute){ BOARDS_ROUTE_PLAYERS });
  boards_page_model_show_message (boards_navigator_get_page (navigator), message,
                                  "players.restore");
}
