/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_SSIP_ERROR (boards_ssip_error_quark ())
GQuark boards_ssip_error_quark (void);

typedef enum
{
  BOARDS_SSIP_ERROR_REFUSED,  /* The daemon answered a command with an error */
  BOARDS_SSIP_ERROR_NO_VOICE, /* None of its synthesizers has the language */
} BoardsSsipError;

/* A conversation with Speech Dispatcher in its protocol, SSIP. It speaks one language, and is for
 * one thread at a time. The messages of its errors are for a log, not for a player. */
#define BOARDS_TYPE_SSIP (boards_ssip_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSsip, boards_ssip, BOARDS, SSIP, GObject)

/* Connects, and chooses a synthesizer that has a voice for `language`, such as "ro". It blocks. */
BoardsSsip *boards_ssip_open (const char *language, GCancellable *cancellable, GError **error);

/* Queues any bytes as plain text, and blocks until the daemon has them. After an error, the
 * conversation is of no further use. */
gboolean
boards_ssip_speak (BoardsSsip *self, const char *text, GCancellable *cancellable, GError **error);

/* Silences what this conversation has queued. It never blocks, and holds even if the process ends
 * right after it. */
void boards_ssip_cancel (BoardsSsip *self);

G_END_DECLS
