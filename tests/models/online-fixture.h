/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-connect-model.h"
#include "boards-lobby-model.h"
#include "model-fixture.h"

/* Each returns its page. The user is Anna, and offers draughts. */
gpointer open_connect_page (Fixture *self);
gpointer host (Fixture *self);

/* The host has to close its database before the test's directory goes. */
void quit (Fixture *self);
