/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "boards-read-aloud-button.h"
#include "boards-read-aloud.h"
#include "boards-settings.h"
#include "mock-speechd.h"
#include "scratch.h"

typedef struct
{
  MockSpeechd *mock;
  GtkWidget *window;
  GtkWidget *page;
} Fixture;

static void
set_key (gboolean on)
{
  g_settings_set_boolean (boards_settings_get_player (), "read-aloud", on);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  adw_init ();
  set_key (TRUE);

  f->mock = mock_speechd_new (DEFAULT_SOCKET);
  f->window = gtk_window_new ();
  f->page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_window_set_child (GTK_WINDOW (f->window), f->page);
  gtk_window_present (GTK_WINDOW (f->window));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  mock_speechd_free (f->mock);
}

static void
start_reading (Fixture *f)
{
  boards_read_aloud (f->page, "One");
  mock_speechd_expect (f->mock, "connect\npico en: One.\n");
}

static void
test_turns (Fixture *f, gconstpointer data)
{
  boards_read_aloud (f->page, "Well done!");
  boards_read_aloud (f->page, NULL);
  boards_read_aloud (f->page, "");
  boards_read_aloud (f->page, "Play 22-18");
  mock_speechd_expect (f->mock, "connect\npico en: Well done! Play 22 to 18.\n");

  boards_read_aloud (f->page, "Two");
  mock_speechd_expect (f->mock, "cancel\npico en: Two.\n");
}

static void
test_key (Fixture *f, gconstpointer data)
{
  set_key (FALSE);
  boards_read_aloud (f->page, "Not this");
  set_key (TRUE);
  start_reading (f);

  set_key (FALSE);
  mock_speechd_expect (f->mock, "cancel\n");
}

static void
test_stop (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) other = g_object_ref_sink (gtk_label_new (NULL));

  boards_read_aloud (f->page, "Not this");
  boards_read_aloud_stop (f->page);
  boards_read_aloud (f->page, "This");
  boards_read_aloud_stop (other);
  mock_speechd_expect (f->mock, "connect\npico en: This.\n");

  boards_read_aloud_stop (f->window);
  mock_speechd_expect (f->mock, "cancel\n");
}

static void
test_page_goes (Fixture *f, gconstpointer data)
{
  GtkWidget *never_shown = g_object_ref_sink (gtk_label_new (NULL));

  start_reading (f);
  gtk_widget_set_visible (f->page, FALSE);
  mock_speechd_expect (f->mock, "cancel\n");

  boards_read_aloud (never_shown, "Two");
  mock_speechd_expect (f->mock, "pico en: Two.\n");
  g_assert_finalize_object (never_shown);
  mock_speechd_expect (f->mock, "cancel\n");
}

static void
test_earlier_page_goes (Fixture *f, gconstpointer data)
{
  start_reading (f);
  boards_read_aloud (f->window, "Two");
  gtk_window_set_child (GTK_WINDOW (f->window), NULL);
  mock_speechd_expect (f->mock, "cancel\npico en: Two.\n");
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_button (Fixture *f, gconstpointer data)
{
  GtkWidget *buttons[2];
  guint n_turned_on[2] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      buttons[i] = g_object_ref_sink (boards_read_aloud_button_new ());
      g_signal_connect_swapped (buttons[i], "turned-on", G_CALLBACK (count), &n_turned_on[i]);
    }

  g_signal_emit_by_name (buttons[0], "clicked");
  g_assert_false (g_settings_get_boolean (boards_settings_get_player (), "read-aloud"));
  g_assert_false (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (buttons[1])));

  g_signal_emit_by_name (buttons[0], "clicked");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (buttons[1])));
  g_assert_cmpuint (n_turned_on[0], ==, 1);
  g_assert_cmpuint (n_turned_on[1], ==, 0);

  g_assert_finalize_object (buttons[0]);
  g_assert_finalize_object (buttons[1]);
}

static void
wait_for_icon (GtkWidget *button, const char *name)
{
  while (!g_str_equal (gtk_button_get_icon_name (GTK_BUTTON (button)), name))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_button_shows_a_problem (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) button = g_object_ref_sink (boards_read_aloud_button_new ());

  mock_speechd_free (f->mock);
  boards_read_aloud (button, "One");
  wait_for_icon (button, "boards-speaker-quiet-symbolic");

  f->mock = mock_speechd_new (DEFAULT_SOCKET);
  boards_read_aloud (button, "Two");
  wait_for_icon (button, "boards-speaker-symbolic");
  mock_speechd_expect (f->mock, "connect\npico en: Two.\n");
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/read-aloud/turns", test_turns);
  add ("/read-aloud/key", test_key);
  add ("/read-aloud/stop", test_stop);
  add ("/read-aloud/page-goes", test_page_goes);
  add ("/read-aloud/earlier-page-goes", test_earlier_page_goes);
  add ("/read-aloud/button", test_button);
  add ("/read-aloud/button-shows-a-problem", test_button_shows_a_problem);

  return run_tests_in_scratch ();
}
