/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PROFILE_MODEL (boards_profile_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsProfileModel,
                      boards_profile_model,
                      BOARDS,
                      PROFILE_MODEL,
                      BoardsPageModel)

/* The page on which a player gets a name and a picture. Nothing is stored until it is accepted.
 *
 * Properties: "name" and "picture" as they are typed and chosen, "art", "error" and "can-remove".
 */

/* A NULL `profile` is a new player. */
BoardsProfileModel *boards_profile_model_new (BoardsNavigator *navigator,
                                              const BoardsProfile *profile);

/* Stores the player and goes back, or else says what is wrong with the name. */
void boards_profile_model_accept (BoardsProfileModel *self);

void boards_profile_model_remove (BoardsProfileModel *self);

G_END_DECLS
