/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The system's Speech Dispatcher and eSpeak NG, started by the voice itself in a scratch home. They
 * play to no device. If the test aborts, the daemon ends a few seconds after its last client. */

#include <signal.h>
#include <string.h>

#include "boards-ssip.h"
#include "boards-voice.h"
#include "scratch.h"

#define POLL_MICROSECONDS 20000

#define PID_FILE (scratch_path ("speech-dispatcher/pid/speech-dispatcher.pid"))
#define SYNTHESIZER_LOG (scratch_path ("log/espeak-ng.log"))

static void
write_file (const char *name, const char *text)
{
  g_assert_true (g_file_set_contents (scratch_path (name), text, -1, NULL));
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

static void
configure (void)
{
  g_autofree char *log_folder = g_path_get_dirname (SYNTHESIZER_LOG);
  g_autofree char *config = g_strdup_printf ("LogDir \"%s\"\n"
                                             "AudioOutputMethod \"libao\"\n"
                                             "AddModule \"espeak-ng\" \"sd_espeak-ng\" \"%s\"\n",
                                             log_folder, scratch_path ("espeak-ng.conf"));

  write_file ("config/speech-dispatcher/speechd.conf", config);
  write_file ("espeak-ng.conf", "Debug 1\n");
  write_file (".libao", "default_driver=null\n");
  g_unsetenv ("SPEECHD_CMD");
  g_unsetenv ("G_DEBUG");
}

static void
end_daemon (void)
{
  g_autofree char *text = read_file (PID_FILE);
  guint64 pid;

  g_assert_true (g_ascii_string_to_unsigned (g_strstrip (text), 10, 2, G_MAXINT, &pid, NULL));
  g_assert_no_errno (kill (pid, SIGINT));
  while (g_file_test (PID_FILE, G_FILE_TEST_EXISTS))
    g_usleep (POLL_MICROSECONDS);
}

static void
on_failed (GError **kept, const GError *error)
{
  *kept = g_error_copy (error);
}

/* What eSpeak NG has logged about the text that it got as `ssml`, or NULL until it has done so. */
static char *
find_in_log (const char *ssml)
{
  g_autofree char *log = read_file (SYNTHESIZER_LOG);
  const char *start = strstr (log, ssml);
  const char *end = start != NULL ? strstr (start, "Leaving module_speak") : NULL;

  return end != NULL ? g_strndup (start, end - start) : NULL;
}

static void
test_voices (void)
{
  static const char *const cases[][3] = {
    { "ro", "Bună, țară", "|<speak>Bună, țară</speak>|" },
    { "eu", "Kaixo", "|<speak>Kaixo</speak>|" },
    { "it", "Ciao", "|<speak>Ciao</speak>|" },
    { "en", ".a\r\n.b <c/>", "|<speak>.a  .b &lt;c/&gt;</speak>|" },
  };
  g_autoptr (BoardsVoice) voice = boards_voice_new ();
  g_autoptr (GError) error = NULL;

  configure ();
  g_signal_connect_swapped (voice, "failed", G_CALLBACK (on_failed), &error);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *chosen = g_strdup_printf ("Successfully set voice to \"%s\"", cases[i][0]);
      g_autofree char *log = NULL;

      boards_voice_say (voice, cases[i][0], cases[i][1]);
      while ((log = find_in_log (cases[i][2])) == NULL)
        {
          g_main_context_iteration (NULL, FALSE);
          g_assert_no_error (error);
          g_usleep (POLL_MICROSECONDS);
        }
      g_assert_nonnull (strstr (log, chosen));
    }

  boards_voice_say (voice, "zu", "Sawubona");
  while (error == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_error (error, BOARDS_SSIP_ERROR, BOARDS_SSIP_ERROR_NO_VOICE);

  end_daemon ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/real-speechd/voices", test_voices);

  return run_tests_in_scratch ();
}
