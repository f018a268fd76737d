/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-local-match-model.h"
#include "fixtures.h"
#include "helpers.h"
#include "storage-helpers.h"

/* White's one man has a safe move, 22-18, and one that loses it, 22-19. */
#define TRAP "W:W22:B4,15"
#define ONE_GAME "[GameType \"22\"]\n[White \"Ana\"]\n[Black \"Ion\"]\n1. 22-18 11-15 *\n"
#define TWO_GAMES ONE_GAME "\n[GameType \"22\"]\n[White \"Élodie\"]\n[Black \"Ion\"]\n1. 21-17 *\n"

/* A navigator with every route, in an empty home, and what a window would have seen of it. */
typedef struct
{
  BoardsProfiles *profiles;
  BoardsStore *store; /* This and the autosave are those of the player at the start. */
  BoardsAutosave *autosave;
  BoardsNavigator *navigator;

  GString *log;    /* A line for each signal, such as "speak: Put back." or "question: withdrawn" */
  GString *spoken; /* The sentences that a window would have gathered to speak */
  gboolean is_asking;
  guint n_page_changes;
  guint n_settings_changes;

  BoardsPageModel *bound;
  GHashTable *bound_values; /* The properties of the page in view, as they were last notified */
} Fixture;

void init_tests (int *argc, char ***argv);
/* The test starts with no page shown. Afterwards every page has to be finalized. */
void add_test (const char *path, void (*test) (Fixture *self, gconstpointer data));
/* Closes the navigator and makes another, as a new run of the program does. */
void restart (Fixture *self);

gpointer get_page (Fixture *self);
/* Waits until a table of games has finished its search or its change to the file. */
void wait_for_rows (gpointer page);

/* Each returns the page that is then in view. */
gpointer open_route (Fixture *self, BoardsRoute route);
gpointer go_back (Fixture *self);
/* `level` is the id of a Robot, or NULL for two people. A NULL `start` is the usual one. */
gpointer start_match (Fixture *self, BoardsRules *rules, const char *level, const char *start);
/* Pastes a text, and waits for its page. */
gpointer paste (Fixture *self, const char *text);
/* Makes the user's moves on the page in view, and waits for each to be shown. */
void make_moves (Fixture *self, const char *moves);
/* Resigns the local match in view. */
void resign (Fixture *self);

/* A file of the data directory, for the caller to unref. A NULL `text` makes it a pipe, whose
 * reader waits until fill_pipe(). */
GFile *make_file (const char *name, const char *text);
void fill_pipe (GFile *file, const char *text);

/* Waits until the store has written everything, and has said so. */
void finish_writes (Fixture *self);
/* The name, identity and text of every file, for the caller to free. */
char *describe_disk (Fixture *self);

gboolean get_boolean (gpointer object, const char *property);
guint get_uint (gpointer object, const char *property);
void assert_text (gpointer object, const char *property, const char *expected);
BoardsMarks get_marks (gpointer page);
gboolean is_logged (Fixture *self, const char *text);
void assert_sound (Fixture *self, BoardsSound sound);
/* Every change to a property of the page in view has been notified. */
void assert_notified (Fixture *self);
/* Hiding the page in view, showing it again and a change of language write and change nothing. */
void assert_showing_changes_nothing (Fixture *self);
