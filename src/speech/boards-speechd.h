/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Connects to Speech Dispatcher as libspeechd does: at $SPEECHD_ADDRESS, or else at its socket in
 * the user's runtime folder. If nothing listens there, it first starts $SPEECHD_CMD, or else
 * speech-dispatcher. It blocks, so it is for a worker thread. */
GSocketConnection *boards_speechd_connect (GCancellable *cancellable, GError **error);

G_END_DECLS
