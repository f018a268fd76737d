/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-annotation-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TAGS_FORM (boards_tags_form_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTagsForm, boards_tags_form, BOARDS, TAGS_FORM, GtkBox)

/* Shows the modal dialog that edits the details of the game. It closes if the page is left. */
void boards_tags_form_present (GtkWindow *parent, BoardsAnnotationModel *annotation);

G_END_DECLS
