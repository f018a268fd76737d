/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-open-match.h"

#include <glib/gi18n.h>

#include "boards-choices.h"
#include "boards-local-match-model.h"

static BoardsLocalMatchModel *
find_page (BoardsNavigator *navigator)
{
  return boards_navigator_find (navigator, BOARDS_TYPE_LOCAL_MATCH_MODEL);
}

static BoardsMatch *
get_match (BoardsNavigator *navigator)
{
  return find_page (navigator) != NULL ? boards_match_model_get_match (find_page (navigator))
                                       : NULL;
}

/* Has the open match save its last move and its clocks. Returns FALSE if no page may be opened. */
static gboolean
leave_open_match (BoardsNavigator *navigator)
{
  if (!boards_navigator_check_leaving (navigator))
    return FALSE;

  if (get_match (navigator) != NULL)
    boards_match_pause (get_match (navigator));
  return TRUE;
}

/* Takes the data. The caller owns the page. */
static BoardsLocalMatchModel *
show (BoardsNavigator *navigator, BoardsMatchData *data)
{
  BoardsLocalMatchModel *page = boards_local_match_model_new (navigator, data);

  boards_navigator_push (navigator, page, find_page (navigator));
  return page;
}

/* After two presses of New Game, the match to offer is still the one from before the first. */
static GPtrArray *
dup_replaced_rounds (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsLocalMatchModel *page = find_page (navigator);
  g_autoptr (BoardsMatchData) unfinished =
      boards_autosave_dup_unfinished (boards_navigator_get_autosave (navigator), rules);

  if (page != NULL && boards_page_model_get_rules (page) == rules &&
      boards_local_match_model_get_replaced (page) != NULL)
    return g_ptr_array_ref (boards_local_match_model_get_replaced (page));
  return unfinished != NULL ? boards_match_data_write (unfinished) : NULL;
}

BoardsMatch *
boards_open_new_match (BoardsNavigator *navigator, const BoardsSetup *setup)
{
  g_autoptr (BoardsLocalMatchModel) page = NULL;
  g_autoptr (GPtrArray) replaced = NULL;
  BoardsSetup named;

  g_return_val_if_fail (BOARDS_IS_NAVIGATOR (navigator) && setup != NULL, NULL);

  if (!leave_open_match (navigator))
    return NULL;

  named = *setup;
  if (named.level == NULL && !boards_setup_has_names (&named))
    boards_choices_name_people (boards_navigator_get_profiles (navigator), &named);

  replaced = dup_replaced_rounds (navigator, named.rules);
  page =
      show (navigator, boards_autosave_begin (boards_navigator_get_autosave (navigator), &named));
  if (replaced != NULL)
    boards_local_match_model_offer_back (page, replaced);
  return get_match (navigator);
}

BoardsMatch *
boards_open_unfinished_match (BoardsNavigator *navigator, BoardsRules *rules)
{
  BoardsAutosave *autosave;
  BoardsMatchData *data;
  BoardsSetup setup;

  g_return_val_if_fail (BOARDS_IS_NAVIGATOR (navigator) && BOARDS_IS_RULES (rules), NULL);

  if (!leave_open_match (navigator))
    return NULL;

  autosave = boards_navigator_get_autosave (navigator);
  data = boards_autosave_dup_unfinished (autosave, rules);
  boards_choices_read_robot (rules, &setup);
  g_object_unref (show (navigator, data != NULL ? data : boards_autosave_begin (autosave, &setup)));
  return get_match (navigator);
}

BoardsMatch *
boards_open_earlier_match (BoardsNavigator *navigator, GPtrArray *rounds)
{
  g_autoptr (BoardsMatchData) data = NULL;
  g_autoptr (BoardsMatchData) replaced = NULL;
  g_autoptr (GPtrArray) saved = NULL;
  g_autoptr (BoardsLocalMatchModel) page = NULL;
  BoardsAutosave *autosave;

  g_return_val_if_fail (BOARDS_IS_NAVIGATOR (navigator) && rounds != NULL, NULL);

  data = boards_match_data_read (rounds, NULL);
  g_return_val_if_fail (data != NULL, NULL);

  if (!leave_open_match (navigator))
    return NULL;

  autosave = boards_navigator_get_autosave (navigator);
  replaced = boards_autosave_dup_unfinished (autosave, data->setup.rules);

  /* Another computer's version of the match in progress must not be written over it. */
  if (replaced != NULL && g_str_equal (replaced->id, data->id))
    {
      g_free (data->id);
      data->id = g_uuid_string_random ();
    }

  saved = boards_match_data_write (data);
  boards_match_storage_save_async (BOARDS_MATCH_STORAGE (autosave), saved, FALSE, NULL, NULL, NULL);
  page = show (navigator, g_steal_pointer (&data));
  if (replaced != NULL)
    boards_page_model_show_message (page, _ ("Your last game is in the History."), NULL);
  return get_match (navigator);
}
