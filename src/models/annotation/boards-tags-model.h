/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TAGS_MODEL (boards_tags_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTagsModel, boards_tags_model, BOARDS, TAGS_MODEL, GObject)

/* A form with the tags and the result of the game in view. It changes nothing until it is applied.
 * It has a field for each standard tag, and then for each other tag but those that only Boards
 * reads.
 *
 * Property: "result", a BoardsResult as a number. */

typedef enum
{
  BOARDS_TAG_FIELD_WHITE,
  BOARDS_TAG_FIELD_BLACK,
  BOARDS_TAG_FIELD_EVENT,
  BOARDS_TAG_FIELD_SITE,
  BOARDS_TAG_FIELD_ROUND,
  BOARDS_TAG_FIELD_DATE,
  BOARDS_N_STANDARD_TAG_FIELDS
} BoardsTagField;

/* Keeps `annotation` and its page alive. */
BoardsTagsModel *boards_tags_model_new (BoardsAnnotationModel *annotation);

BoardsGameModel *boards_tags_model_get_page (BoardsTagsModel *self);

guint boards_tags_model_get_n_fields (BoardsTagsModel *self);

/* Translated for a standard field, and else the name of the tag. */
const char *boards_tags_model_get_title (BoardsTagsModel *self, guint field);

/* An empty value removes the tag. */
const char *boards_tags_model_get_value (BoardsTagsModel *self, guint field);
void boards_tags_model_set_value (BoardsTagsModel *self, guint field, const char *value);

/* Adds an empty field, as the last. */
gboolean boards_tags_model_add_field (BoardsTagsModel *self, const char *name, GError **error);

/* Makes one edit of all changes. If it fails, `field` is the one to correct. */
gboolean boards_tags_model_apply (BoardsTagsModel *self, guint *field, GError **error);

G_END_DECLS
