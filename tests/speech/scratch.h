/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Runs the tests with a new folder as the home and the runtime folder, and with no command that
 * starts Speech Dispatcher, so that none can reach the user's own. Returns the exit status. */
int run_tests_in_scratch (void);

/* A path in that folder, which lasts as long as the process. Its parent folders exist. */
const char *scratch_path (const char *name);

#define DEFAULT_SOCKET (scratch_path ("speech-dispatcher/speechd.sock"))
