/* Reads key presses as the games mean them. */
#include "input/keys.h"

#include "input/repeats.h"

enum {
    LAST_LATIN = 0x24f
};

static char latin(guint keyval)
{
    const guint lower = gdk_keyval_to_lower(keyval);
    return (char)(lower >= GDK_KEY_a && lower <= GDK_KEY_z ? lower : 0);
}

/* What the key is on a US keyboard. */
static char letter_by_place(guint keycode)
{
    static const struct {
        guint first;
        const char *letters;
    } rows[] = {{24, "qwertyuiop"}, {38, "asdfghjkl"}, {52, "zxcvbnm"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        if (keycode >= rows[i].first && keycode - rows[i].first < strlen(rows[i].letters))
            return rows[i].letters[keycode - rows[i].first];
    return 0;
}

static char letter_of(GtkWindow *window, const GdkEventKey *event)
{
    if (latin(event->keyval) || !gdk_keyval_to_unicode(event->keyval))
        return latin(event->keyval);

    /* Greek has ";" on Q, so it is the layout that must be non-Latin, not this key. */
    GdkKeymap *keymap = gdk_keymap_get_for_display(gtk_widget_get_display(GTK_WIDGET(window)));
    const guint home_key =
        gdk_keymap_lookup_key(keymap, &(GdkKeymapKey){.keycode = 41, .group = event->group});
    if (gdk_keyval_to_unicode(home_key) <= LAST_LATIN &&
        gdk_keyval_to_unicode(event->keyval) <= LAST_LATIN)
        return 0;

    g_autofree guint *keyvals = NULL;
    int count = 0;
    gdk_keymap_get_entries_for_keycode(keymap, event->hardware_keycode, NULL, &keyvals, &count);
    for (int i = 0; i < count; i++)
        if (latin(keyvals[i]))
            return latin(keyvals[i]);
    return letter_by_place(event->hardware_keycode);
}

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event)
{
    static const struct {
        guint keyvals[3];
        RtKeyKind kind;
        RtMove move;
    } meanings[] = {
        {{GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8}, RT_KEY_ARROW, RT_MOVE_UP},
        {{GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6}, RT_KEY_ARROW, RT_MOVE_RIGHT},
        {{GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2}, RT_KEY_ARROW, RT_MOVE_DOWN},
        {{GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4}, RT_KEY_ARROW, RT_MOVE_LEFT},
        {{GDK_KEY_space, GDK_KEY_KP_Space}, RT_KEY_SPACE, RT_MOVE_NONE},
        {{GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter}, RT_KEY_ENTER, RT_MOVE_NONE},
        {{GDK_KEY_Escape}, RT_KEY_ESCAPE, RT_MOVE_NONE},
        {{GDK_KEY_BackSpace, GDK_KEY_Delete, GDK_KEY_KP_Delete}, RT_KEY_ERASE, RT_MOVE_NONE},
    };
    RtKey key = {
        .move = RT_MOVE_NONE,
        .letter = letter_of(window, event),
        .repeat = rt_repeats_include(event),
        .shift = (event->state & GDK_SHIFT_MASK) != 0,
        .plain = !event->is_modifier && !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK |
                                                          GDK_MOD4_MASK | GDK_SUPER_MASK)),
    };
    key.kind = key.letter ? RT_KEY_LETTER : RT_KEY_OTHER;
    for (gsize i = 0; event->keyval && i < G_N_ELEMENTS(meanings); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(meanings[i].keyvals); k++) {
            if (meanings[i].keyvals[k] == event->keyval) {
                key.kind = meanings[i].kind;
                key.move = meanings[i].move;
            }
        }
    }
    return key;
}
