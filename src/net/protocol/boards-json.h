/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-clock.h"
#include "boards-opening.h"

G_BEGIN_DECLS

/* Messages as JSON objects. The getters are for untrusted input: they take a NULL object, and
 * a member of another type counts as missing. */

/* Takes any bytes. Fails unless they are one JSON object in UTF-8, at most eight levels deep. */
JsonObject *boards_json_read (const char *text, gsize length, GError **error);
char *boards_json_write (JsonObject *object);

JsonObject *boards_json_new_message (const char *type);

const char *boards_json_get_string (JsonObject *object, const char *name);
gboolean boards_json_get_flag (JsonObject *object, const char *name);

/* The length of an array, and the object at an index of it. */
guint boards_json_count_items (JsonObject *object, const char *name);
JsonObject *boards_json_get_item (JsonObject *object, const char *name, guint index);

/* NULL unless the member is an object. */
JsonObject *boards_json_get_object (JsonObject *object, const char *name);

/* Adds an object to an array, which is made if it is not there. `object` owns both. */
JsonObject *boards_json_add_item (JsonObject *object, const char *name);

/* An empty text is left out. */
void boards_json_set_unless_empty (JsonObject *object, const char *name, const char *text);

/* FALSE is left out. */
void boards_json_set_flag (JsonObject *object, const char *name, gboolean flag);

/* These fail with an error that names the member. */

gboolean boards_json_read_number (JsonObject *object,
                                  const char *name,
                                  guint max,
                                  guint *number,
                                  GError **error);
gboolean boards_json_read_hex (JsonObject *object,
                               const char *name,
                               gsize length,
                               char *hex,
                               GError **error);

/* The same, but a member that is not there leaves `hex` as it is. */
gboolean boards_json_read_optional_hex (JsonObject *object,
                                        const char *name,
                                        gsize length,
                                        char *hex,
                                        GError **error);

/* A string of at most `max` bytes, which `object` owns. */
const char *boards_json_read_text (JsonObject *object, const char *name, gsize max, GError **error);

/* The member "name", as boards_name_parse() reads it. */
gboolean boards_json_read_name (JsonObject *object, char *name, GError **error);

/* The member "code", as boards_code_parse() reads it. */
gboolean boards_json_read_code (JsonObject *object, char *code, GError **error);

/* The members "game" and "clock". Without the second there is no clock. */
gboolean boards_json_read_game (JsonObject *object,
                                BoardsRules **rules,
                                BoardsTimeControl *control,
                                GError **error);

/* A NULL `control` leaves the clock out. */
void
boards_json_set_game (JsonObject *object, BoardsRules *rules, const BoardsTimeControl *control);

/* The member "opening". Without it, and after a failure, the opening is free. */
gboolean boards_json_read_opening (JsonObject *object,
                                   BoardsRules *rules,
                                   BoardsOpeningChoice *opening,
                                   GError **error);

/* A free opening is left out. */
void boards_json_set_opening (JsonObject *object, BoardsOpeningChoice opening);

G_END_DECLS
