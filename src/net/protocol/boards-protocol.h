/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-setup.h"

G_BEGIN_DECLS

/* What both ends agree on. docs/reference/protocol.md describes it in full. */

#define BOARDS_PROTOCOL_VERSION 1
#define BOARDS_DEFAULT_PORT 8622

/* In bytes, for what a client sends. */
#define BOARDS_MAX_REQUEST_SIZE 1024
#define BOARDS_MAX_ORGANIZER_REQUEST_SIZE ((gsize) 192 * 1024)
#define BOARDS_MAX_SECRET_SIZE 100

/* In characters. Ids and tokens are lower-case hexadecimal. */
#define BOARDS_ROOM_ID_LENGTH 16
#define BOARDS_PERSON_ID_LENGTH 16
#define BOARDS_TOKEN_LENGTH 64
#define BOARDS_CODE_LENGTH 6

/* No vowel, so that a code spells no word, and nothing that looks like 0 or 1. */
#define BOARDS_CODE_ALPHABET "BCDFGHJKMNPQRSTVWXZ23456789"

/* Trims and normalizes a nickname into `name`, which holds BOARDS_NAME_SIZE bytes. */
gboolean boards_name_parse (const char *text, char *name, GError **error);

/* Turns pasted text back into ASCII: replaces wide letters and other dashes and spaces, and removes
 * invisible characters and white space at the ends. It takes any bytes. */
char *boards_pasted_text_clean (const char *text);

/* Reads a code in either case, with any spaces and hyphens. `code` gets its plain form. */
gboolean boards_code_parse (const char *text, char *code, GError **error);

/* Copies `text`, which may be NULL, if it is exactly `length` hexadecimal digits. */
gboolean boards_hex_parse (const char *text, gsize length, char *hex);

G_END_DECLS
