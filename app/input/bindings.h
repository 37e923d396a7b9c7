/* The one table from keys and gamepads to commands, for both programs. A command is an action's
 * detailed name. */
#pragma once

#include "input/pad.h"

/* Where a key counts. A window names all that hold at the moment. */
typedef enum {
    RT_SCOPE_AWAY = 1 << 0, /* the focus is off the board or the sheet */

    RT_SCOPE_GAME = 1 << 1, /* anywhere in the game's window; the next five, on its board */
    RT_SCOPE_SPLASH = 1 << 2,
    RT_SCOPE_RUN = 1 << 3,
    RT_SCOPE_HANDLE = 1 << 4,
    RT_SCOPE_CARD = 1 << 5,
    RT_SCOPE_REPLAY = 1 << 6,
    RT_SCOPE_DICE = 1 << 7, /* on the board, while the craps table shows beside it */
    RT_SCOPE_RACE = 1 << 8,

    RT_SCOPE_EDITOR = 1 << 9,     /* anywhere in an editor's window */
    RT_SCOPE_WORKSPACE = 1 << 10, /* while drawing, outside text fields */
    RT_SCOPE_SHEET = 1 << 11,
    RT_SCOPE_DRIVE = 1 << 12, /* on the sheet, with the Drive tool */
    RT_SCOPE_TEST_PLAY = 1 << 13,

    RT_SCOPE_GALLERY = 1 << 14, /* a text field there comes first */
    RT_SCOPE_CASINO = 1 << 15,  /* on the casino table's felt */
    RT_SCOPE_PAD = 1 << 16,     /* no place: it has a gamepad's buttons named, and not keys */
    RT_SCOPES_SKETCH = RT_SCOPE_SPLASH | RT_SCOPE_RUN | RT_SCOPE_CARD | RT_SCOPE_REPLAY,
    RT_SCOPES_DRAWING = RT_SCOPE_EDITOR | RT_SCOPE_WORKSPACE | RT_SCOPE_SHEET,
} RtScope;

typedef enum {
    RT_BINDING_ONCE, /* a held key does nothing more */
    RT_BINDING_REPEATS,
    RT_BINDING_HELD, /* once too; and letting go activates the action with "-ends" added to its name
                      */
    RT_BINDING_GTKS, /* a GTK widget acts on the key; it is listed for its name */
} RtBindingKind;

/* A stand-in for a key that is to do nothing, not even move the focus. */
#define RT_KEY_IDLE GDK_KEY_VoidSymbol

typedef struct {
    RtScope scopes;
    GdkModifierType modifiers;
    guint keyval;
    RtBindingKind kind;
    const char *command;
} RtBinding;

/* Ends with an entry that has no command. The first entry that fits a key counts. */
extern const RtBinding rt_bindings[];

/* What the key does in any of the scopes, or NULL. */
const RtBinding *rt_bindings_for_key(RtScope scopes, const RtKey *key);

/* Activates the command of a key that has gone down or up. Returns whether it had one. */
gboolean rt_bindings_send(GtkWindow *window, RtScope scopes, const RtKey *key);
