/* Turns GDK key events into RtKey values, so that the bindings work on any keyboard layout. */
#include "input/keys.h"

#include "input/key-events.h"

enum {
    LAST_LATIN = 0x24f
};

static char latin(guint keyval)
{
    const guint lower = gdk_keyval_to_lower(keyval);
    return (char)(lower >= GDK_KEY_a && lower <= GDK_KEY_z ? lower : 0);
}

/* Returns the letter in this position on a US keyboard, or 0. */
static char us_letter_at(guint keycode)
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

static char letter_of(GdkKeymap *keymap, guint keycode, int group, guint keyval)
{
    if (latin(keyval) || !gdk_keyval_to_unicode(keyval))
        return latin(keyval);

    /* Greek has ";" on Q, so the layout is tested too, by keycode 41 (F on a US keyboard). */
    const guint unshifted =
        gdk_keymap_lookup_key(keymap, &(GdkKeymapKey){.keycode = 41, .group = group});
    if (gdk_keyval_to_unicode(unshifted) <= LAST_LATIN &&
        gdk_keyval_to_unicode(keyval) <= LAST_LATIN)
        return 0;

    g_autofree guint *keyvals = NULL;
    int count = 0;
    gdk_keymap_get_entries_for_keycode(keymap, keycode, NULL, &keyvals, &count);
    for (int i = 0; i < count; i++)
        if (latin(keyvals[i]))
            return latin(keyvals[i]);
    return us_letter_at(keycode);
}

guint rt_keys_place_of(GdkKeymap *keymap, guint keycode)
{
    const guint keyval = gdk_keymap_lookup_key(keymap, &(GdkKeymapKey){.keycode = keycode});
    const char letter = letter_of(keymap, keycode, 0, keyval);
    return letter ? (guint)letter : keyval;
}

static guint main_key_of(guint keyval)
{
    static const guint equivalents[][2] = {
        {GDK_KEY_KP_Up, GDK_KEY_Up},          {GDK_KEY_KP_8, GDK_KEY_Up},
        {GDK_KEY_KP_Right, GDK_KEY_Right},    {GDK_KEY_KP_6, GDK_KEY_Right},
        {GDK_KEY_KP_Down, GDK_KEY_Down},      {GDK_KEY_KP_2, GDK_KEY_Down},
        {GDK_KEY_KP_Left, GDK_KEY_Left},      {GDK_KEY_KP_4, GDK_KEY_Left},
        {GDK_KEY_KP_Enter, GDK_KEY_Return},   {GDK_KEY_ISO_Enter, GDK_KEY_Return},
        {GDK_KEY_KP_Delete, GDK_KEY_Delete},  {GDK_KEY_KP_Add, GDK_KEY_plus},
        {GDK_KEY_KP_Subtract, GDK_KEY_minus}, {GDK_KEY_KP_Space, GDK_KEY_space},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(equivalents); i++)
        if (equivalents[i][0] == keyval)
            return equivalents[i][1];
    return keyval;
}

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event)
{
    const guint shortcut_mask = GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_MOD4_MASK | GDK_SUPER_MASK;
    GdkKeymap *keymap = gdk_keymap_get_for_display(gtk_widget_get_display(GTK_WIDGET(window)));
    const char letter = letter_of(keymap, event->hardware_keycode, event->group, event->keyval);
    return (RtKey){
        .keyval = letter ? (guint)letter : main_key_of(event->keyval),
        .place = rt_keys_place_of(keymap, event->hardware_keycode),
        .modifiers = event->state & (shortcut_mask | GDK_SHIFT_MASK),
        .repeat = rt_key_events_is_repeat(event),
        .released = event->type == GDK_KEY_RELEASE,
        .plain = !event->is_modifier && !(event->state & shortcut_mask),
    };
}
