/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-tournament.h"

G_BEGIN_DECLS

/* The readers are for untrusted input. They take a NULL object, ignore members that they do not
 * know, and fail with BOARDS_TOURNAMENT_ERROR_BAD_DATA, naming the member at fault. */

/* The members "game", "system", "swiss-rounds", "clock" and "opening". The last three may be
 * missing. */
void boards_tournament_settings_write (const BoardsTournamentSettings *self, JsonObject *object);
gboolean boards_tournament_settings_read (BoardsTournamentSettings *self,
                                          JsonObject *object,
                                          GError **error);

/* The settings' members, "entrants", "rounds" and "finished", five levels deep. The caller owns
 * what is returned. */
JsonObject *boards_tournament_write (const BoardsTournament *self);
BoardsTournament *boards_tournament_read (JsonObject *object, GError **error);

G_END_DECLS
