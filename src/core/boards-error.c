/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-error.h"

G_DEFINE_QUARK (boards_error, boards_error)
