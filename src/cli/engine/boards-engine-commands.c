/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-command.h"

const BoardsCommand boards_engine_commands[] = {
  { NULL },
};
