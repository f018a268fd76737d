/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-study-model.h"
#include "model-fixture.h"

static inline BoardsAnnotationModel *
get_annotation (Fixture *self)
{
  return boards_study_model_get_annotation (get_page (self));
}

static inline BoardsGame *
get_game (Fixture *self)
{
  return boards_game_model_get_game (get_page (self));
}

static inline BoardsRecord *
get_record (Fixture *self)
{
  return boards_game_get_record (get_game (self));
}

static inline char *
write_game (Fixture *self)
{
  GString *text = g_string_new (NULL);

  boards_write_record (text, get_record (self));
  return g_string_free (text, FALSE);
}
