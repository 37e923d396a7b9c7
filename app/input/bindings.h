/* The table of bindings for the game and the editor. A binding maps a key or a gamepad button to a
 * command, which is the detailed name of a GAction. */
#pragma once

#include "input/pad.h"

/* A scope is a situation in which a binding applies. A window passes all that hold at present. */
typedef enum {
    RT_SCOPE_AWAY = 1 << 0, /* the focus is not on the window's default focus widget */

    RT_SCOPE_GAME = 1 << 1, /* anywhere in the game's window; the next five are on its board */
    RT_SCOPE_SPLASH = 1 << 2,
    RT_SCOPE_RUN = 1 << 3,
    RT_SCOPE_HANDLE = 1 << 4,
    RT_SCOPE_CARD = 1 << 5,
    RT_SCOPE_REPLAY = 1 << 6,
    RT_SCOPE_DICE = 1 << 7, /* on the board, while the craps table shows beside it */
    RT_SCOPE_RACE = 1 << 8,

    RT_SCOPE_EDITOR = 1 << 9,     /* anywhere in an editor's window */
    RT_SCOPE_WORKSPACE = 1 << 10, /* while drawing, outside text fields */
    RT_SCOPE_SHEET = 1 << 11,     /* on the editor's drawing area */
    RT_SCOPE_DRIVE = 1 << 12,     /* on the sheet, with the Drive tool */
    RT_SCOPE_TEST_PLAY = 1 << 13,

    RT_SCOPE_GALLERY = 1 << 14, /* in the gallery, where a text field gets the key first */
    RT_SCOPE_CASINO = 1 << 15,  /* on the casino table's felt */
    RT_SCOPE_PAD = 1 << 16,     /* not a situation: asks key-names.h for gamepad button names */
    RT_SCOPES_SKETCH = RT_SCOPE_SPLASH | RT_SCOPE_RUN | RT_SCOPE_CARD | RT_SCOPE_REPLAY,
    RT_SCOPES_DRAWING = RT_SCOPE_EDITOR | RT_SCOPE_WORKSPACE | RT_SCOPE_SHEET,
} RtScope;

typedef enum {
    RT_BINDING_ONCE, /* auto-repeat is ignored */
    RT_BINDING_REPEATS,
    RT_BINDING_HELD, /* like ONCE, and the release activates the action NAME-ends */
    RT_BINDING_GTKS, /* GTK handles the key; it is listed only so that it can be named */
} RtBindingKind;

/* A keyval for a key that must do nothing, not even move the focus. */
#define RT_KEY_IDLE GDK_KEY_VoidSymbol

typedef struct {
    RtScope scopes;
    GdkModifierType modifiers;
    guint keyval;
    RtBindingKind kind;
    const char *command;
} RtBinding;

/* The last entry has a NULL command. The first entry that matches a key is used. */
extern const RtBinding rt_bindings[];

/* Returns the key's binding in any of the scopes, or NULL. */
const RtBinding *rt_bindings_for_key(RtScope scopes, const RtKey *key);

/* Activates the command for a key press or release. Returns whether the key was handled. */
gboolean rt_bindings_send(GtkWindow *window, RtScope scopes, const RtKey *key);
