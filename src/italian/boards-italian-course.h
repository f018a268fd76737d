/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-course.h"

G_BEGIN_DECLS

extern const BoardsCourse boards_italian_course;

G_END_DECLS
