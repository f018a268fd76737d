/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_ADDRESS_CARD (boards_address_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAddressCard, boards_address_card, BOARDS, ADDRESS_CARD, GtkBox)

/* The address at which others join a host, with a button that copies it. */

/* The likeliest comes first. NULL hides the card. */
void boards_address_card_show (BoardsAddressCard *self, GStrv addresses);

/* Says nothing while it is hidden. */
void boards_address_card_speak (BoardsAddressCard *self);

G_END_DECLS
