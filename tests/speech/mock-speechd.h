/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A stand-in for Speech Dispatcher, in the main loop. Its default synthesizer "pico" has English,
 * Italian and Romani (rom). "mute" cannot list its voices, and "espeak" has Romanian. */
typedef struct
{
  /* A line for each thing that happened: "connect", "cancel", "pico en: TEXT" or "unknown: LINE" */
  GString *log;
  /* The first command that begins with `odd_command` gets `odd_reply`. With an empty reply it gets
   * none until mock_speechd_resume(), and with NULL the connection is closed. */
  const char *odd_command;
  const char *odd_reply;

  GSocketService *service;
  GPtrArray *clients;
  char *path;
} MockSpeechd;

MockSpeechd *mock_speechd_new (const char *path);

/* Closes every connection, as a daemon that is killed does. */
void mock_speechd_free (MockSpeechd *self);

void mock_speechd_resume (MockSpeechd *self);

/* Waits until the log is as long as `expected`, compares them, and empties it. */
void mock_speechd_expect (MockSpeechd *self, const char *expected);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MockSpeechd, mock_speechd_free)
