/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-canvas.h"
#include "boards-layout.h"
#include "boards-marks.h"

G_BEGIN_DECLS

void boards_paint_arrow (const BoardsCanvas *canvas,
                         const BoardsLayout *layout,
                         const BoardsArrow *arrow);

G_END_DECLS
