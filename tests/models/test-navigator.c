/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-history-model.h"
#include "boards-home-model.h"
#include "model-fixture.h"

static gpointer
push_page (Fixture *self)
{
  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
}

static void
test_stack (Fixture *self, gconstpointer data)
{
  gpointer first, second;

  g_assert_null (get_page (self));
  boards_navigator_show (self->navigator);
  boards_navigator_show (self->navigator);
  g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));
  g_assert_false (boards_navigator_can_go_back (self->navigator));
  g_assert_cmpuint (self->n_page_changes, ==, 1);

  first = g_object_ref (push_page (self));
  second = g_object_ref (push_page (self));
  g_assert_true (boards_navigator_find (self->navigator, BOARDS_TYPE_HISTORY_MODEL) == second);
  g_assert_false (boards_page_model_is_shown (first));
  g_assert_true (go_back (self) == first);
  g_assert_finalize_object (second);

  push_page (self);
  push_page (self);
  boards_navigator_return_to (self->navigator, first);
  g_assert_cmpuint (self->n_page_changes, ==, 7);
  g_assert_true (BOARDS_IS_HOME_MODEL (go_back (self)));
  g_assert_finalize_object (first);
}

static void
test_changes_out_of_view (Fixture *self, gconstpointer data)
{
  gpointer first = push_page (self);
  gpointer second = push_page (self);
  gpointer other = boards_history_model_new (self->navigator);

  push_page (self);
  self->n_page_changes = 0;
  boards_navigator_replace (self->navigator, first, other);
  boards_navigator_remove (self->navigator, second);
  g_assert_cmpuint (self->n_page_changes, ==, 0);

  g_assert_true (go_back (self) == other);
  go_back (self);
  g_assert_finalize_object (other);
}

static void
test_hidden_page_is_silent (Fixture *self, gconstpointer data)
{
  gpointer hidden = push_page (self);
  gpointer shown = push_page (self);

  g_string_truncate (self->log, 0);
  boards_page_model_speak (hidden, "A");
  boards_page_model_show_message (hidden, "B", NULL);
  boards_page_model_play_sound (hidden, BOARDS_SOUND_WIN);
  boards_page_model_speak (shown, "C");
  g_assert_cmpstr (self->log->str, ==, "speak: C\n");
}

static void
log_answer (gpointer page, BoardsAnswer answer)
{
  boards_page_model_speak (page, answer == BOARDS_ANSWER_ACCEPT ? "yes" : "no");
}

static void
test_answer (Fixture *self, gconstpointer data)
{
  push_page (self);
  boards_navigator_ask (self->navigator, &(BoardsAlert){ "A?" }, log_answer);
  boards_navigator_ask (self->navigator, &(BoardsAlert){ "B?" }, log_answer);
  boards_navigator_answer (self->navigator, TRUE);
  boards_navigator_answer (self->navigator, TRUE);
  g_assert_cmpstr (self->log->str, ==,
                   "question: A?\nquestion: withdrawn\nspeak: no\nquestion: B?\nspeak: yes\n");
}

static void
test_change_of_page_declines (Fixture *self, gconstpointer data)
{
  push_page (self);
  for (guint way = 0; way < 3; way++)
    {
      g_string_truncate (self->log, 0);
      boards_navigator_ask (self->navigator, &(BoardsAlert){ "A?" }, log_answer);
      if (way == 0)
        push_page (self);
      else if (way == 1)
        go_back (self);
      else
        boards_navigator_close (self->navigator);

      boards_navigator_answer (self->navigator, TRUE);
      g_assert_cmpstr (self->log->str, ==,
                       way < 2 ? "question: A?\nquestion: withdrawn\nspeak: no\nspeak: History\n"
                               : "question: A?\nquestion: withdrawn\nspeak: no\n");
    }
}

static void
test_language (Fixture *self, gconstpointer data)
{
  gpointer page = push_page (self);

  boards_navigator_change_language (self->navigator);
  g_assert_cmpuint (self->n_page_changes, ==, 2);
  g_assert_true (get_page (self) == page);
}

static void
test_closed (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (push_page (self));

  boards_navigator_close (self->navigator);
  g_assert_null (start_match (self, italian (), NULL, NULL));
  g_assert_false (boards_navigator_push (self->navigator, page, NULL));
  g_assert_finalize_object (page);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/navigator/stack", test_stack);
  add_test ("/navigator/changes-out-of-view", test_changes_out_of_view);
  add_test ("/navigator/hidden-page-is-silent", test_hidden_page_is_silent);
  add_test ("/navigator/answer", test_answer);
  add_test ("/navigator/change-of-page-declines", test_change_of_page_declines);
  add_test ("/navigator/language", test_language);
  add_test ("/navigator/closed", test_closed);

  return g_test_run ();
}
