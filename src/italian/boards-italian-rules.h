/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The rules of Italian draughts. */
#define BOARDS_TYPE_ITALIAN_RULES (boards_italian_rules_get_type ())
G_DECLARE_FINAL_TYPE (BoardsItalianRules, boards_italian_rules, BOARDS, ITALIAN_RULES, GObject)

BoardsRules *boards_italian_rules_new (void);

G_END_DECLS
