/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-players-model.h"

#include <glib/gi18n.h>

#include "boards-profile-model.h"

struct _BoardsPlayersModel
{
  BoardsPageModel parent_instance;

  BoardsProfiles *profiles; /* The navigator's */
  GArray *players;
  gboolean editing;
};

enum
{
  PROP_PLAYERS = 1,
  PROP_EDITING,
  PROP_CAN_RESTORE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (BoardsPlayersModel, boards_players_model, BOARDS_TYPE_PAGE_MODEL)

static const BoardsProfile *
get_player (BoardsPlayersModel *self, guint index)
{
  return &g_array_index (self->players, BoardsProfile, index);
}

/* Returns FALSE if that player is not listed. */
static gboolean
point_at (BoardsPlayersModel *self, const char *id)
{
  for (guint i = 0; i < self->players->len; i++)
    if (g_str_equal (get_player (self, i)->id, id))
      {
        boards_page_model_set_cursor (self, i);
        return TRUE;
      }
  return FALSE;
}

/* The old list is freed last, so that the new one has another address and counts as a change. */
static void
read_players (BoardsPlayersModel *self)
{
  g_autoptr (GArray) old = self->players;
  guint cursor = boards_page_model_get_cursor (self);

  self->players = boards_profiles_list (self->profiles);
  if (old == NULL || !point_at (self, g_array_index (old, BoardsProfile, cursor).id))
    boards_page_model_set_cursor (self, MIN (cursor, self->players->len - 1));
  boards_page_model_update (self);
}

static void
play_as (BoardsPlayersModel *self, const BoardsProfile *profile)
{
  boards_navigator_open (boards_page_model_get_navigator (self),
                         &(BoardsRoute){ BOARDS_ROUTE_PLAYER, .profile = profile });
}

static void
edit (BoardsPlayersModel *self, const BoardsProfile *profile)
{
  BoardsNavigator *navigator = boards_page_model_get_navigator (self);
  g_autoptr (BoardsProfileModel) page = boards_profile_model_new (navigator, profile);

  boards_navigator_push (navigator, page, NULL);
}

static char *
boards_players_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Who Is Playing?"));
}

static char *
boards_players_model_dup_subtitle (BoardsPageModel *page)
{
  return BOARDS_PLAYERS_MODEL (page)->editing ? g_strdup (_ ("Choose the player to change")) : NULL;
}

/* The pages below are those of whoever was playing, who may have been removed. */
static void
boards_players_model_go_back (BoardsPageModel *page)
{
  BoardsPlayersModel *self = BOARDS_PLAYERS_MODEL (page);
  const BoardsProfile current = boards_profiles_get_current (self->profiles);

  if (point_at (self, current.id))
    boards_navigator_remove (boards_page_model_get_navigator (self), self);
  else
    play_as (self, get_player (self, 0));
}

static void
boards_players_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsPlayersModel *self = BOARDS_PLAYERS_MODEL (object);
  BoardsProfile removed;

  if (id == PROP_PLAYERS)
    g_value_set_pointer (value, self->players);
  else if (id == PROP_EDITING)
    g_value_set_boolean (value, self->editing);
  else if (id == PROP_CAN_RESTORE)
    g_value_set_boolean (value, boards_profiles_get_removed (self->profiles, &removed));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_players_model_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  g_return_if_fail (id == PROP_EDITING);

  BOARDS_PLAYERS_MODEL (object)->editing = g_value_get_boolean (value);
  boards_page_model_update (object);
  boards_page_model_introduce (object, FALSE);
}

static void
boards_players_model_finalize (GObject *object)
{
  g_array_unref (BOARDS_PLAYERS_MODEL (object)->players);

  G_OBJECT_CLASS (boards_players_model_parent_class)->finalize (object);
}

static void
boards_players_model_class_init (BoardsPlayersModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  object_class->get_property = boards_players_model_get_property;
  object_class->set_property = boards_players_model_set_property;
  object_class->finalize = boards_players_model_finalize;
  page_class->dup_title = boards_players_model_dup_title;
  page_class->dup_subtitle = boards_players_model_dup_subtitle;
  page_class->go_back = boards_players_model_go_back;

  properties[PROP_PLAYERS] = g_param_spec_pointer ("players", NULL, NULL, BOARDS_PARAM_READABLE);
  properties[PROP_EDITING] =
      g_param_spec_boolean ("editing", NULL, NULL, FALSE, BOARDS_PARAM_WRITABLE);
  properties[PROP_CAN_RESTORE] =
      g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, BOARDS_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_players_model_init (BoardsPlayersModel *self)
{
}

void
boards_players_model_open (BoardsNavigator *navigator, const BoardsProfile *profile)
{
  BoardsPlayersModel *open = boards_navigator_find (navigator, BOARDS_TYPE_PLAYERS_MODEL);
  g_autoptr (BoardsPlayersModel) self = NULL;
  BoardsProfile current;

  if (open != NULL)
    {
      if (profile != NULL)
        point_at (open, profile->id);
      if (boards_navigator_check_leaving (navigator))
        boards_navigator_return_to (navigator, open);
      return;
    }

  self = boards_page_model_new (BOARDS_TYPE_PLAYERS_MODEL, navigator);
  self->profiles = boards_navigator_get_profiles (navigator);
  current = boards_profiles_get_current (self->profiles);
  g_signal_connect_object (self->profiles, "changed", G_CALLBACK (read_players), self,
                           G_CONNECT_SWAPPED);
  read_players (self);
  point_at (self, profile != NULL ? profile->id : current.id);
  boards_navigator_push (navigator, self, NULL);
}

void
boards_players_model_choose (BoardsPlayersModel *self, guint index)
{
  g_return_if_fail (BOARDS_IS_PLAYERS_MODEL (self) && index < self->players->len);

  boards_page_model_set_cursor (self, index);
  if (self->editing)
    edit (self, get_player (self, index));
  else
    play_as (self, get_player (self, index));
}

void
boards_players_model_add (BoardsPlayersModel *self)
{
  edit (self, NULL);
}

void
boards_players_model_restore (BoardsPlayersModel *self)
{
  g_autofree char *message = NULL;
  BoardsProfile removed;

  if (!boards_profiles_get_removed (self->profiles, &removed))
    return;

  boards_profiles_restore (self->profiles, &removed);
  point_at (self, removed.id);
  boards_page_model_request_focus (self);
  /* Translators: %s is a nickname. */
  message = g_strdup_printf (_ ("%s is back."), boards_profile_get_name (&removed));
  boards_page_model_show_message (self, message, NULL);
}
