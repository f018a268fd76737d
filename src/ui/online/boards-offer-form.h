/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-request.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_OFFER_FORM (boards_offer_form_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOfferForm, boards_offer_form, BOARDS, OFFER_FORM, GtkGrid)

/* The game and the clock that a player wants online, kept in the settings. */

/* `kind` is BOARDS_REQUEST_QUICK or BOARDS_REQUEST_INVITE. */
BoardsRequest boards_offer_form_make_request (BoardsOfferForm *self, BoardsRequestKind kind);

G_END_DECLS
