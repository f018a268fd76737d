/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Speaks through Speech Dispatcher without blocking. It connects when it first has something to
 * say, and again after the daemon has ended. It falls silent when it is disposed.
 *
 * Property "timeout": the milliseconds that the daemon has to start, or to take a text.
 * Signal "spoken": the daemon has taken the newest text.
 * Signal "failed" (GError): the newest text is dropped. With BOARDS_SSIP_ERROR_NO_VOICE the daemon
 * has no voice for its language, and with any other error the daemon is missing or broken. */
#define BOARDS_TYPE_VOICE (boards_voice_get_type ())
G_DECLARE_FINAL_TYPE (BoardsVoice, boards_voice, BOARDS, VOICE, GObject)

BoardsVoice *boards_voice_new (void);

/* Speaks plain text in `language`, such as "ro", in place of all that came before. */
void boards_voice_say (BoardsVoice *self, const char *language, const char *text);

void boards_voice_stop (BoardsVoice *self);

G_END_DECLS
