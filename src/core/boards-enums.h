/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* The types of the enumerations that properties use. */

#define BOARDS_TYPE_SIDE (boards_side_get_type ())
GType boards_side_get_type (void);

#define BOARDS_TYPE_RESULT (boards_result_get_type ())
GType boards_result_get_type (void);

#define BOARDS_TYPE_MATCH_STATE (boards_match_state_get_type ())
GType boards_match_state_get_type (void);

G_END_DECLS
