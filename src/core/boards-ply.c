/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-ply.h"

struct _BoardsPly
{
  GObject parent_instance;

  BoardsRules *rules;
  BoardsPosition before;
  BoardsMove move;
};

G_DEFINE_FINAL_TYPE (BoardsPly, boards_ply, G_TYPE_OBJECT)

static void
boards_ply_finalize (GObject *object)
{
  g_object_unref (BOARDS_PLY (object)->rules);

  G_OBJECT_CLASS (boards_ply_parent_class)->finalize (object);
}

static void
boards_ply_class_init (BoardsPlyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_ply_finalize;
}

static void
boards_ply_init (BoardsPly *self)
{
}

BoardsPly *
boards_ply_new (BoardsRules *rules, const BoardsPosition *before, const BoardsMove *move)
{
  BoardsPly *self = g_object_new (BOARDS_TYPE_PLY, NULL);

  self->rules = g_object_ref (rules);
  self->before = *before;
  self->move = *move;

  return self;
}

const BoardsPosition *
boards_ply_get_position_before (BoardsPly *self)
{
  return &self->before;
}

const BoardsMove *
boards_ply_get_move (BoardsPly *self)
{
  return &self->move;
}

char *
boards_ply_describe (BoardsPly *self)
{
  return boards_rules_describe_move (self->rules, &self->before, &self->move);
}
