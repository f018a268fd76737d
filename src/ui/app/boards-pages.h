/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

/* Makes the widget that shows a model. This is the only code that knows every page. */
BoardsPage *boards_pages_create (BoardsPageModel *model);

G_END_DECLS
