/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-home-model.h"

#include <glib/gi18n.h>

#include "boards-registry.h"

struct _BoardsHomeModel
{
  BoardsPageModel parent_instance;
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
boards_home_model_class_init (BoardsHomeModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);

  page_class->dup_title = boards_home_model_dup_title;
  page_class->get_rules = boards_home_model_get_rules;
  page_class->show = boards_home_model_show;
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
  return self;
}
