/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-ssip.h"
#include "boards-voice.h"
#include "mock-speechd.h"
#include "scratch.h"

typedef struct
{
  MockSpeechd *mock;
  BoardsVoice *voice;
  guint n_spoken;
  GError *error;
} Fixture;

static void
on_spoken (Fixture *f)
{
  f->n_spoken++;
}

static void
on_failed (Fixture *f, const GError *error)
{
  g_assert_no_error (f->error);
  f->error = g_error_copy (error);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->mock = mock_speechd_new (DEFAULT_SOCKET);
  f->voice = boards_voice_new ();
  g_signal_connect_swapped (f->voice, "spoken", G_CALLBACK (on_spoken), f);
  g_signal_connect_swapped (f->voice, "failed", G_CALLBACK (on_failed), f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_assert_no_error (f->error);
  if (f->voice != NULL)
    g_assert_finalize_object (f->voice);
  g_clear_pointer (&f->mock, mock_speechd_free);
}

/* Returns when the text is spoken or has failed. */
static void
say (Fixture *f, const char *language, const char *text)
{
  f->n_spoken = 0;
  boards_voice_say (f->voice, language, text);
  while (f->n_spoken == 0 && f->error == NULL)
    g_main_context_iteration (NULL, TRUE);
}

/* Returns while the daemon owes the reply to `command`. */
static void
say_until (Fixture *f, const char *text, const char *command)
{
  f->mock->odd_command = command;
  f->mock->odd_reply = "";
  boards_voice_say (f->voice, "en", text);
  while (f->mock->odd_command != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
expect_error (Fixture *f, GQuark domain, int code)
{
  g_assert_error (f->error, domain, code);
  g_clear_error (&f->error);
}

static void
test_replaces (Fixture *f, gconstpointer data)
{
  boards_voice_stop (f->voice);
  say (f, "en", "One");
  say (f, "en", "Two");
  say (f, "en", "Three");
  mock_speechd_expect (f->mock,
                       "connect\npico en: One\ncancel\npico en: Two\ncancel\npico en: Three\n");
}

static void
test_only_the_newest (Fixture *f, gconstpointer data)
{
  say_until (f, "One", "LIST");
  boards_voice_say (f->voice, "en", "Two");
  boards_voice_say (f->voice, "en", "Three");
  mock_speechd_resume (f->mock);
  mock_speechd_expect (f->mock, "connect\npico en: Three\n");
}

static void
test_stop (Fixture *f, gconstpointer data)
{
  say (f, "en", "One");
  boards_voice_stop (f->voice);
  boards_voice_stop (f->voice);
  mock_speechd_expect (f->mock, "connect\npico en: One\ncancel\n");

  say (f, "en", "Two");
  mock_speechd_expect (f->mock, "pico en: Two\n");
}

static void
test_stop_on_the_way (Fixture *f, gconstpointer data)
{
  say_until (f, "One", "SPEAK");
  boards_voice_stop (f->voice);
  mock_speechd_resume (f->mock);
  mock_speechd_expect (f->mock, "connect\npico en: One\ncancel\n");
  g_assert_cmpuint (f->n_spoken, ==, 0);
}

static void
test_dispose (Fixture *f, gconstpointer data)
{
  say (f, "en", "One");
  g_assert_finalize_object (g_steal_pointer (&f->voice));
  mock_speechd_expect (f->mock, "connect\npico en: One\ncancel\n");
}

static void
test_dispose_on_the_way (Fixture *f, gconstpointer data)
{
  say_until (f, "One", "SPEAK");
  g_assert_finalize_object (g_steal_pointer (&f->voice));
  mock_speechd_resume (f->mock);
  mock_speechd_expect (f->mock, "connect\npico en: One\ncancel\n");
}

static void
test_languages (Fixture *f, gconstpointer data)
{
  say (f, "ro", "Bună");
  mock_speechd_expect (f->mock, "connect\nespeak ro: Bună\n");
  boards_voice_stop (f->voice);
  mock_speechd_expect (f->mock, "cancel\n");

  say (f, "it", "Ciao");
  mock_speechd_expect (f->mock, "connect\npico it: Ciao\n");
}

static void
test_no_voice (Fixture *f, gconstpointer data)
{
  say (f, "eu", "Kaixo");
  expect_error (f, BOARDS_SSIP_ERROR, BOARDS_SSIP_ERROR_NO_VOICE);
  say (f, "en", "Hello");
  mock_speechd_expect (f->mock, "connect\nconnect\npico en: Hello\n");
}

static void
test_failure_of_an_old_language (Fixture *f, gconstpointer data)
{
  boards_voice_say (f->voice, "eu", "Kaixo");
  say (f, "en", "Hello");
  mock_speechd_expect (f->mock, "connect\nconnect\npico en: Hello\n");
}

static void
test_text_stays_text (Fixture *f, gconstpointer data)
{
  static const char *const cases[][2] = {
    { ".", "." },
    { "..a", "..a" },
    { "a\r\n.\r\nSET self RATE 100\r\n", "a  .  SET self RATE 100  " },
    { "<b>100%s</b> &", "<b>100%s</b> &" },
    { "a\xff\x01z", "a� z" },
  };

  say (f, "en", "One");
  mock_speechd_expect (f->mock, "connect\npico en: One\n");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *expected = g_strdup_printf ("cancel\npico en: %s\n", cases[i][1]);

      say (f, "en", cases[i][0]);
      mock_speechd_expect (f->mock, expected);
    }
}

static void
test_refused (Fixture *f, gconstpointer data)
{
  f->mock->odd_command = "SPEAK";
  f->mock->odd_reply = "300 ERR INTERNAL\r\n";
  say (f, "en", "HELP");
  expect_error (f, BOARDS_SSIP_ERROR, BOARDS_SSIP_ERROR_REFUSED);

  say (f, "en", "Two");
  mock_speechd_expect (f->mock, "connect\nconnect\npico en: Two\n");
}

static void
test_no_reply (Fixture *f, gconstpointer data)
{
  static const char *const commands[] = { "SET", "LIST OUTPUT", "LIST SYNTHESIS", "SPEAK", "." };
  static const char *const replies[] = { NULL, "\r\n", "20\r\n", "HTTP/1.1 400 Bad Request\r\n" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    for (guint j = 0; j < G_N_ELEMENTS (replies); j++)
      {
        f->mock->odd_command = commands[i];
        f->mock->odd_reply = replies[j];
        say (f, "en", "One");
        expect_error (f, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
      }
}

static void
test_never_answers (Fixture *f, gconstpointer data)
{
  g_object_set (f->voice, "timeout", 20, NULL);
  f->mock->odd_command = "SET";
  f->mock->odd_reply = "";
  say (f, "en", "One");
  expect_error (f, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_restarted (Fixture *f, gconstpointer data)
{
  say (f, "en", "One");
  mock_speechd_free (f->mock);
  f->mock = mock_speechd_new (DEFAULT_SOCKET);
  say (f, "en", "Two");
  mock_speechd_expect (f->mock, "connect\npico en: Two\n");
}

static void
test_gone (Fixture *f, gconstpointer data)
{
  say (f, "en", "One");
  g_clear_pointer (&f->mock, mock_speechd_free);
  say (f, "en", "Two");
  expect_error (f, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);

  f->mock = mock_speechd_new (DEFAULT_SOCKET);
  say (f, "en", "Three");
  mock_speechd_expect (f->mock, "connect\npico en: Three\n");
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

  add ("/voice/replaces", test_replaces);
  add ("/voice/only-the-newest", test_only_the_newest);
  add ("/voice/stop", test_stop);
  add ("/voice/stop-on-the-way", test_stop_on_the_way);
  add ("/voice/dispose", test_dispose);
  add ("/voice/dispose-on-the-way", test_dispose_on_the_way);
  add ("/voice/languages", test_languages);
  add ("/voice/no-voice", test_no_voice);
  add ("/voice/failure-of-an-old-language", test_failure_of_an_old_language);
  add ("/voice/text-stays-text", test_text_stays_text);
  add ("/voice/daemon/refuses", test_refused);
  add ("/voice/daemon/gives-no-reply", test_no_reply);
  add ("/voice/daemon/never-answers", test_never_answers);
  add ("/voice/daemon/restarted", test_restarted);
  add ("/voice/daemon/gone", test_gone);

  return run_tests_in_scratch ();
}
