/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Not GtkShortcutsWindow, which is deprecated since GTK 4.18, nor AdwShortcutsDialog, which needs
 * libadwaita 1.8. Here each shortcut is also a row that takes the focus and is spoken with its
 * keys.
 */

#include "config.h"

#include "boards-shortcuts.h"

#include <glib/gi18n.h>

#include "boards-dialog.h"
#include "boards-speech.h"

#define WIDTH 520

/* More keys than this go side by side instead of one above the other. */
#define MAX_STACKED 2

typedef struct
{
  const char *title;
  const char *accelerators; /* With spaces between them, or NULL for a heading */
} Shortcut;

static const Shortcut shortcuts[] = {
  { N_ ("On the Board") },
  { N_ ("Go from square to square"), "Left Right Up Down" },
  { N_ ("Go diagonally up, to the left or the right"), "u i" },
  { N_ ("Go diagonally down, to the left or the right"), "j k" },
  { N_ ("Go to the ends of the row"), "Home End" },
  { N_ ("Go to the ends of the column"), "Page_Up Page_Down" },
  { N_ ("Go to the next piece that can move"), "n" },
  { N_ ("Go to the previous piece that can move"), "<Shift>n" },
  { N_ ("Pick up a piece, or put it down"), "Return space" },
  { N_ ("Put the piece back"), "Escape" },
  { N_ ("Type a move, or ? and a square to go to"), "slash" },
  { N_ ("Flip the Board"), "f" },

  { N_ ("Playing") },
  { N_ ("New Game"), "<Control>n" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Hint"), "h" },
  { N_ ("Move Now"), "g" },
  { N_ ("Show Danger"), "d" },
#if HAVE_ONLINE
  { N_ ("Play Online"), "<Control>l" },
  { N_ ("Accept a draw online"), "y" },
  { N_ ("End a game whose other player does not play"), "e" },
#endif

  { N_ ("Puzzles") },
  { N_ ("Previous Puzzles"), "Page_Up" },
  { N_ ("Next Puzzles"), "Page_Down" },
  { N_ ("Open in Analysis"), "a" },

  { N_ ("With a Screen Reader") },
  { N_ ("Repeat the last move"), "r" },
  { N_ ("Repeat the last few moves"), "<Shift>r" },
  { N_ ("List the moves of the piece"), "m" },
  { N_ ("Read the whole position"), "p" },
  { N_ ("Read the white pieces"), "w" },
  { N_ ("Read the black pieces"), "b" },
  { N_ ("Read along an upward diagonal"), "<Shift>u <Shift>i" },
  { N_ ("Read along a downward diagonal"), "<Shift>j <Shift>k" },
  { N_ ("Read along the row"), "<Shift>Left <Shift>Right" },
  { N_ ("Read along the column"), "<Shift>Up <Shift>Down" },
  { N_ ("Read the counter or the clocks"), "c" },
  { N_ ("Repeat the task of a lesson"), "t" },

  { N_ ("Looking Through a Game") },
  { N_ ("Go to the start"), "<Control>Home" },
  { N_ ("Go back one move"), "<Control>Left" },
  { N_ ("Go forward one move"), "<Control>Right" },
  { N_ ("Go to the end"), "<Control>End" },
  { N_ ("Go to the next variation"), "<Control>Down" },
  { N_ ("Leave the variation"), "<Control>Up" },

  { N_ ("Annotating") },
  { N_ ("Game Details"), "<Control>i" },
  { N_ ("Write a comment"), "<Control>m" },
  { N_ ("Mark the Move"), "exclam question" },
  { N_ ("Replace Move"), "F2" },
  { N_ ("Delete From This Move"), "Delete" },
  { N_ ("Delete Variation"), "<Shift>Delete" },
  { N_ ("Promote Variation"), "<Control><Shift>Up" },
  { N_ ("Begin or end an arrow or a ring"), "g" },
  { N_ ("Change the colour of new arrows and rings"), "<Shift>g" },

  { N_ ("Analysis") },
  { N_ ("Turn analysis on or off"), "a" },
  { N_ ("Read the best lines"), "l" },
  { N_ ("Try one of the best lines"), "1 2 3" },
  { N_ ("Add the Line to the Game"), "s" },
  { N_ ("Put the Line Away"), "Escape" },
  { N_ ("Moves Played"), "e" },
  { N_ ("Games With This Position"), "<Control><Shift>f" },
  { N_ ("Find Mistakes"), "v" },
  { N_ ("Look Deeper"), "<Shift>v" },
  { N_ ("Next Mistake"), "x" },
  { N_ ("Previous Mistake"), "<Shift>x" },
  { N_ ("Play again from before the mistake"), "t" },

  { N_ ("Setting Up a Position") },
  { N_ ("Edit Position"), "<Control>e" },
  { N_ ("Put a piece on the square"), "1 2 3 4" },
  { N_ ("Empty the square"), "0 Delete" },

  { N_ ("Homework") },
  { N_ ("Open Homework"), "<Control>j" },
  { N_ ("Save as a File"), "<Control>s" },

#if HAVE_ONLINE
  { N_ ("Tournament Results") },
  { N_ ("First player wins"), "1" },
  { N_ ("Second player wins"), "2" },
  { N_ ("The game is drawn"), "x equal" },
  { N_ ("Both lose"), "0" },
  { N_ ("Clear the result"), "Delete" },
  { N_ ("Start the next tournament round"), "<Control>Return" },
#endif

  { N_ ("Files") },
  { N_ ("Open a file"), "<Control>o" },
  { N_ ("Enter a Game"), "<Control>g" },
  { N_ ("Save the game"), "<Control>s" },
  { N_ ("Save As"), "<Control><Shift>s" },
  { N_ ("Previous Game"), "<Control>Page_Up" },
  { N_ ("Next Game"), "<Control>Page_Down" },
  { N_ ("Copy the position"), "<Control>c" },
  { N_ ("Copy the game"), "<Control><Shift>c" },
  { N_ ("Print or Save as PDF"), "<Control>p" },
  { N_ ("Paste a position or a game"), "<Control>v" },
  { N_ ("History"), "<Control>h" },
  { N_ ("Delete a game from the history"), "Delete" },

  { N_ ("A File’s Games") },
  { N_ ("Search Games"), "<Control>f" },
  { N_ ("Select a game, or leave it out"), "space" },
  { N_ ("Select the next game too"), "<Shift>Down" },
  { N_ ("Select All"), "<Control>a" },
  { N_ ("Select None"), "Escape" },
  { N_ ("Delete the selected games"), "Delete" },
  { N_ ("Export the selected games"), "<Control><Shift>s" },

  { N_ ("General") },
  { N_ ("How to Play"), "F1" },
  { N_ ("Read Aloud"), "<Control>r" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Projector View"), "F11" },
  { N_ ("Who Is Playing?"), "<Control>u" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};

/* GTK has names for keys too, but its translations may not be installed. */
static const struct
{
  guint key;
  const char *name;
  const char *symbol;
} key_names[] = {
  /* Translators: the name of a key, as it is printed on keyboards in your country. */
  { GDK_KEY_Control_L, NC_ ("key", "Ctrl") },
  { GDK_KEY_Shift_L, NC_ ("key", "Shift") },
  { GDK_KEY_Alt_L, NC_ ("key", "Alt") },
  { GDK_KEY_Return, NC_ ("key", "Enter") },
  { GDK_KEY_space, NC_ ("key", "Space") },
  { GDK_KEY_Escape, NC_ ("key", "Esc") },
  { GDK_KEY_Delete, NC_ ("key", "Delete") },
  { GDK_KEY_Home, NC_ ("key", "Home") },
  { GDK_KEY_End, NC_ ("key", "End") },
  { GDK_KEY_Page_Up, NC_ ("key", "Page Up") },
  { GDK_KEY_Page_Down, NC_ ("key", "Page Down") },

  /* A screen reader may pass over punctuation, so these are spoken by name. */
  { GDK_KEY_Left, NC_ ("key", "Left arrow"), "←" },
  { GDK_KEY_Right, NC_ ("key", "Right arrow"), "→" },
  { GDK_KEY_Up, NC_ ("key", "Up arrow"), "↑" },
  { GDK_KEY_Down, NC_ ("key", "Down arrow"), "↓" },
  { GDK_KEY_slash, NC_ ("key", "Slash"), "/" },
  { GDK_KEY_comma, NC_ ("key", "Comma"), "," },
  { GDK_KEY_question, NC_ ("key", "Question mark"), "?" },
  { GDK_KEY_exclam, NC_ ("key", "Exclamation mark"), "!" },
};

static void
add_key (GtkBox *caps, GString *spoken, guint key)
{
  const char *name = gdk_keyval_name (gdk_keyval_to_upper (key));
  const char *symbol = NULL;
  GtkWidget *cap;

  for (guint i = 0; i < G_N_ELEMENTS (key_names); i++)
    if (key_names[i].key == key)
      {
        name = g_dpgettext2 (GETTEXT_PACKAGE, "key", key_names[i].name);
        symbol = key_names[i].symbol;
      }

  if (gtk_widget_get_first_child (GTK_WIDGET (caps)) != NULL)
    g_string_append_c (spoken, '+');
  g_string_append (spoken, name);

  cap = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label",
                      symbol != NULL ? symbol : name, NULL);
  gtk_widget_add_css_class (cap, "key-cap");
  gtk_box_append (caps, cap);
}

static GtkWidget *
make_caps (const char *accelerator, GString *spoken)
{
  GtkBox *caps = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, NULL);
  GdkModifierType modifiers;
  guint key;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  gtk_widget_set_direction (GTK_WIDGET (caps), GTK_TEXT_DIR_LTR);

  if (modifiers & GDK_CONTROL_MASK)
    add_key (caps, spoken, GDK_KEY_Control_L);
  if (modifiers & GDK_ALT_MASK)
    add_key (caps, spoken, GDK_KEY_Alt_L);
  if (modifiers & GDK_SHIFT_MASK)
    add_key (caps, spoken, GDK_KEY_Shift_L);
  add_key (caps, spoken, key);

  return GTK_WIDGET (caps);
}

static GtkWidget *
make_row (const Shortcut *shortcut)
{
  g_auto (GStrv) accelerators = g_strsplit (shortcut->accelerators, " ", -1);
  g_autoptr (GString) spoken = g_string_new (_ (shortcut->title));
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", spoken->str, NULL);
  GtkWidget *keys =
      gtk_box_new (g_strv_length (accelerators) > MAX_STACKED ? GTK_ORIENTATION_HORIZONTAL
                                                              : GTK_ORIENTATION_VERTICAL,
                   4);

  for (guint i = 0; accelerators[i] != NULL; i++)
    {
      g_string_append (spoken, i == 0 ? ": " : ", ");
      gtk_box_append (GTK_BOX (keys), make_caps (accelerators[i], spoken));
    }

  gtk_widget_add_css_class (keys, "key-caps");
  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (row, spoken->str);

  return row;
}

static void
build (BoardsDialog *dialog, gpointer data)
{
  GtkWidget *page = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  AdwPreferencesGroup *group = NULL;
  GtkWidget *first = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].accelerators == NULL)
      {
        g_autofree char *title = g_markup_escape_text (_ (shortcuts[i].title), -1);

        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
        gtk_box_append (GTK_BOX (page), GTK_WIDGET (group));
      }
    else
      {
        GtkWidget *row = make_row (&shortcuts[i]);

        adw_preferences_group_add (group, row);
        first = first != NULL ? first : row;
      }

  gtk_widget_add_css_class (page, "dialog-groups");
  boards_dialog_set_page (dialog, _ ("Keyboard Shortcuts"), page, first);
}

void
boards_shortcuts_present (GtkWindow *parent)
{
  boards_dialog_present (parent, WIDTH, build, NULL);
}
