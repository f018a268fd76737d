/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-outcome.h"
#include "boards-puzzle.h"

G_BEGIN_DECLS

/* A game's rules help, as data. Texts are untranslated message ids; positions, squares and moves
 * are in the game's own notation, with spaces between the items of a list. */

typedef struct
{
  const char *position;
  const char *description; /* The picture in words, for a caption and for a screen reader */

  const char *moves;    /* Legal moves, drawn as arrows */
  const char *refused;  /* One move that the rules refuse, drawn crossed out */
  const char *cause;    /* The cause that the rules give for refusing it */
  const char *reach_of; /* A piece whose every target is marked */
  const char *marked;   /* Squares to point out */
  gboolean danger;      /* Whether to shade the squares that the side to move should avoid */
  BoardsEnding ending;  /* How the game has ended here, if it has */

  /* An exercise of one move, if it has a task. `moves` are then its answers. */
  BoardsGoal goal;
  const char *task;
} BoardsDiagram;

/* One row of a table of stars. */
typedef struct
{
  BoardsSide side;
  guint stars;
  const char *text;    /* What earns them */
  const char *example; /* The position of a finished round that the text describes */
} BoardsHelpAward;

typedef struct
{
  const char *title;
  const char *lesson;            /* The id of the lesson in which to practise it, or NULL */
  const char *const *paragraphs; /* Ends with NULL */
  const BoardsHelpAward *awards;
  const BoardsDiagram *diagrams;
  guint n_awards;
  guint n_diagrams;
} BoardsHelpSection;

/* These fill in the lists of a section where it is defined. */
#define BOARDS_HELP_PARAGRAPHS(...) \
  .paragraphs = (const char *const[]) { __VA_ARGS__, NULL }
#define BOARDS_HELP_AWARDS(array) .awards = (array), .n_awards = G_N_ELEMENTS (array)
#define BOARDS_HELP_DIAGRAMS(array) .diagrams = (array), .n_diagrams = G_N_ELEMENTS (array)

typedef struct
{
  const BoardsHelpSection *sections;
  guint n_sections;
} BoardsHelp;

G_END_DECLS
