/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-setup.h"

G_BEGIN_DECLS

/* What was last chosen for a new match of each game, kept in the settings. */

void boards_choices_read_setup (BoardsRules *rules, BoardsSetup *setup);

/* Only the Robot is as chosen; all else is as boards_setup_init() has it. */
void boards_choices_read_robot (BoardsRules *rules, BoardsSetup *setup);

void boards_choices_write_setup (const BoardsSetup *setup);

G_END_DECLS
