/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page-model.h"
#include "boards-profiles.h"
#include "boards-route.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_NAVIGATOR (boards_navigator_get_type ())
G_DECLARE_FINAL_TYPE (BoardsNavigator, boards_navigator, BOARDS, NAVIGATOR, GObject)

/* The stack of page models, and the one way in which a page asks for another or reaches the user.
 * The property "page" is the model in view. The window presents the signals:
 *
 *   void "speak"        (const char *text)
 *   void "stop-speech"  ()
 *   void "sound"        (BoardsSound sound)
 *   void "focus"        ()                  The page wants the focus at its usual place.
 *   void "message"      (const char *text)
 *   void "notice"       (const char *text, const char *label, const char *action)
 *   void "page-message" (const char *text, const char *undo_action)
 *   void "error"        (const char *heading, const char *cause)
 *   void "question"     (const BoardsAlert *alert)  NULL withdraws it.
 *   void "choose-file"  (const char *name)  See boards_navigator_choose_file(). */

/* Makes the model that a route asks for, and puts it in the navigator. */
typedef void (*BoardsRouteFunc) (BoardsNavigator *navigator, const BoardsRoute *route);

typedef void (*BoardsFileChosenFunc) (gpointer owner, GFile *file);

BoardsNavigator *boards_navigator_new (BoardsProfiles *profiles, BoardsRouteFunc follow_route);

/* Drops every page, and takes no more until it has a home page again. The pages refer to it, so its
 * owner has to call this. */
void boards_navigator_close (BoardsNavigator *self);

BoardsProfiles *boards_navigator_get_profiles (BoardsNavigator *self);

/* That of whoever is playing. */
BoardsAutosave *boards_navigator_get_autosave (BoardsNavigator *self);

/* The page in view, or NULL before the first and after closing. */
BoardsPageModel *boards_navigator_get_page (BoardsNavigator *self);

/* The topmost page of a type, in view or not, or NULL. */
gpointer boards_navigator_find (BoardsNavigator *self, GType type);

/* The topmost page that is about a game, or NULL. */
BoardsPageModel *boards_navigator_find_game_page (BoardsNavigator *self);

/* That of the topmost page that has this file open, or NULL. */
BoardsCollection *boards_navigator_find_collection (BoardsNavigator *self, GFile *file);

/* Every page from the bottom up, in an array for the caller to unref. */
GPtrArray *boards_navigator_list_pages (BoardsNavigator *self);

/* Whether any page has some. See boards_confirm_leaving_async(). */
gboolean boards_navigator_has_unsaved_work (BoardsNavigator *self);

void boards_navigator_open (BoardsNavigator *self, const BoardsRoute *route);

/* Sets the page at the bottom, which is never removed. It is not shown until another function
 * changes pages or boards_navigator_show() is called. */
void boards_navigator_set_home (BoardsNavigator *self, gpointer page);
void boards_navigator_show (BoardsNavigator *self);

/* Returns FALSE, and tells the user why, if the page in view may not be left. */
gboolean boards_navigator_check_leaving (BoardsNavigator *self);

/* Shows a page over the present one, if that may be left. `dropped`, which may be NULL, is removed
 * in the same step. */
gboolean boards_navigator_push (BoardsNavigator *self, gpointer page, gpointer dropped);

/* The same without asking, for a page that leads only back to the present one. */
void boards_navigator_cover (BoardsNavigator *self, gpointer page, gpointer dropped);

/* Puts a page in the place of `old`, in view or not. If that is not in the stack, it is pushed. */
void boards_navigator_replace (BoardsNavigator *self, gpointer old, gpointer page);

/* Each does nothing if the page is not in the stack. Returning to a page drops those above it, but
 * one that has unsaved work goes below it. */
void boards_navigator_remove (BoardsNavigator *self, gpointer page);
void boards_navigator_return_to (BoardsNavigator *self, gpointer page);

gboolean boards_navigator_can_go_back (BoardsNavigator *self);

/* Asks about the unsaved work of the page in view first. */
void boards_navigator_go_back (BoardsNavigator *self);

/* Has every page follow a new language, and notifies "page" so that its widget is made again. */
void boards_navigator_change_language (BoardsNavigator *self);

/* Returns FALSE if no page has anything against closing the window. */
gboolean boards_navigator_get_close_warning (BoardsNavigator *self, BoardsAlert *warning);

/* Asks for the page in view, which `answer` is called with. A change of page declines it. */
void boards_navigator_ask (BoardsNavigator *self, const BoardsAlert *alert, BoardsAlertFunc answer);

/* The same for any GObject, which is kept until `answer` has been called with it. With no
 * page in view, the question is declined at once. */
void boards_navigator_ask_for (BoardsNavigator *self,
                               gpointer owner,
                               const BoardsAlert *alert,
                               BoardsAlertFunc answer);

void boards_navigator_answer (BoardsNavigator *self, BoardsAnswer answer);

/* Asks for a file of games: one to write if `name` suggests a name, else one to add to. `owner` is
 * a GObject, which is kept until `chosen` has been called with it and the file, or NULL for none.
 */
void boards_navigator_choose_file (BoardsNavigator *self,
                                   gpointer owner,
                                   const char *name,
                                   BoardsFileChosenFunc chosen);
void boards_navigator_give_file (BoardsNavigator *self, GFile *file);

/* Plain text, which stays for a few seconds whatever page is shown. */
void boards_navigator_show_message (BoardsNavigator *self, const char *text);

/* The same with a button, which activates an action of the window. */
void boards_navigator_show_notice (BoardsNavigator *self,
                                   const char *text,
                                   const char *label,
                                   const char *action);

/* `name` is that of a file or a game. */
void boards_navigator_show_open_error (BoardsNavigator *self, const char *name, const char *cause);
void boards_navigator_show_save_error (BoardsNavigator *self, const char *name, const char *cause);

/* Save As for an array of BoardsRecord that no page goes on with. */
void boards_navigator_save (BoardsNavigator *self, GPtrArray *records);

G_END_DECLS
