/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-home-model.h"

#include <glib/gi18n.h>

#include "boards-registry.h"

struct _BoardsHomeModel
{
  BoardsPageModel parent_instance;
};

enum
{
  PROP_PLAYER_ART = 1,
};

G_DEFINE_FINAL_TYPE (BoardsHomeModel, boards_home_model, BOARDS_TYPE_PAGE_MODEL)

static void
remember_game (BoardsHomeModel *self)
{
  BoardsPageModel *page = boards_navigator_find_game_page (boards_page_model_get_navigator (self));

  if (page != NULL)
    boards_page_model_set_cursor (self,
                                  boards_registry_get_index (boards_page_model_get_rules (page)));
}

static char *
boards_home_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ ("Boards"));
}

/* Somebody who plays alone needs no name. */
static char *
boards_home_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsProfiles *profiles = boards_navigator_get_profiles (boards_page_model_get_navigator (page));
  const BoardsProfile player = boards_profiles_get_current (profiles);
  g_autoptr (GArray) players = boards_profiles_list (profiles);

  return players->len > 1 || *player.name != '\0' ? g_strdup (boards_profile_get_name (&player))
                                                  : NULL;
}

static BoardsRules *
boards_home_model_get_rules (BoardsPageModel *page)
{
  return boards_registry_get_game (boards_page_model_get_cursor (page));
}

/* Another instance may have played since the saves were read. */
static void
boards_home_model_show (BoardsPageModel *page)
{
  boards_autosave_refresh_async (
      boards_navigator_get_autosave (boards_page_model_get_navigator (page)), NULL, NULL);
}

static void
boards_home_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsProfiles *profiles =
      boards_navigator_get_profiles (boards_page_model_get_navigator (object));

  if (id == PROP_PLAYER_ART)
    g_value_set_string (value,
                        boards_picture_get_art (boards_profiles_get_current (profiles).picture));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_home_model_class_init (BoardsHomeModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = boards_home_model_get_property;
  page_class->dup_title = boards_home_model_dup_title;
  page_class->dup_subtitle = boards_home_model_dup_subtitle;
  page_class->get_rules = boards_home_model_get_rules;
  page_class->show = boards_home_model_show;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_PLAYER_ART,
      g_param_spec_string ("player-art", NULL, NULL, NULL, BOARDS_PARAM_READABLE));
}

static void
boards_home_model_init (BoardsHomeModel *self)
{
}

BoardsHomeModel *
boards_home_model_new (BoardsNavigator *navigator)
{
  BoardsHomeModel *self = boards_page_model_new (BOARDS_TYPE_HOME_MODEL, navigator);

  g_signal_connect_object (navigator, "notify::page", G_CALLBACK (remember_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (boards_navigator_get_profiles (navigator), "changed",
                           G_CALLBACK (boards_page_model_update), self, G_CONNECT_SWAPPED);
  return self;
}
