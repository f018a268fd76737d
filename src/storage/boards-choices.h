/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-profiles.h"
#include "boards-setup.h"

G_BEGIN_DECLS

/* What was last chosen for a new match of each game, kept in the settings. */

/* Until an opponent is chosen, it is the gentlest Robot. */
void boards_choices_read_setup (BoardsRules *rules, BoardsSetup *setup);

/* Only the Robot is as chosen; all else is as boards_setup_init() has it. */
void boards_choices_read_robot (BoardsRules *rules, BoardsSetup *setup);

void boards_choices_write_setup (const BoardsSetup *setup);

/* The game, clock and opening to play online. A NULL `rules` is the game that was last chosen. */
void boards_choices_read_online (BoardsRules *rules, BoardsSetup *setup);
void boards_choices_write_online (const BoardsSetup *setup);

/* The clock for a match from another position. */
void boards_choices_read_position_clock (BoardsSetup *setup);
void boards_choices_write_position_clock (const BoardsSetup *setup);

/* The other player whom two people's matches are against. Returns FALSE for a guest. */
gboolean boards_choices_read_partner (BoardsProfiles *profiles, BoardsProfile *partner);

/* NULL stands for a guest. */
void boards_choices_write_partner (const BoardsProfile *partner);

/* Names whoever is playing and their partner. Somebody who plays alone and has no name gets none.
 */
void boards_choices_name_people (BoardsProfiles *profiles, BoardsSetup *setup);

G_END_DECLS
