/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-match-opener.h"

#include "boards-online-match-model.h"

void
boards_follow_online_match (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  BoardsOnlineMatchModel *page = boards_navigator_find (navigator, BOARDS_TYPE_ONLINE_MATCH_MODEL);
  g_autoptr (BoardsOnlineMatchModel) new_page = NULL;

  if (boards_online_match_get_match (boards_online_session_get_online_match (session)) == NULL)
    {
      boards_close_online_match (navigator);
      return;
    }

  /* A tournament moves a player straight from one room to the next. */
  if (page == NULL || !boards_online_match_model_is_current (page))
    {
      new_page = boards_online_match_model_new (navigator, session);
      boards_navigator_replace (navigator, page, new_page);
      page = new_page;
    }

  /* The player may be looking elsewhere, and the clock is about to run. */
  if (boards_online_session_is_playing (session))
    {
      boards_navigator_return_to (navigator, page);
      boards_page_model_play_sound (page, BOARDS_SOUND_CROWN);
    }
}

void
boards_close_online_match (BoardsNavigator *navigator)
{
  boards_navigator_remove (navigator,
                           boards_navigator_find (navigator, BOARDS_TYPE_ONLINE_MATCH_MODEL));
}
