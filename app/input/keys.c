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

static guint twin_of(guint keyval)
{
    static const guint twins[][2] = {
        {GDK_KEY_KP_Up, GDK_KEY_Up},          {GDK_KEY_KP_8, GDK_KEY_Up},
        {GDK_KEY_KP_Right, GDK_KEY_Right},    {GDK_KEY_KP_6, GDK_KEY_Right},
        {GDK_KEY_KP_Down, GDK_KEY_Down},      {GDK_KEY_KP_2, GDK_KEY_Down},
        {GDK_KEY_KP_Left, GDK_KEY_Left},      {GDK_KEY_KP_4, GDK_KEY_Left},
        {GDK_KEY_KP_Enter, GDK_KEY_Return},   {GDK_KEY_ISO_Enter, GDK_KEY_Return},
        {GDK_KEY_KP_Delete, GDK_KEY_Delete},  {GDK_KEY_KP_Add, GDK_KEY_plus},
        {GDK_KEY_KP_Subtract, GDK_KEY_minus}, {GDK_KEY_KP_Space, GDK_KEY_space},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(twins); i++)
        if (twins[i][0] == keyval)
            return twins[i][1];
    return keyval;
}

RtKey rt_keys_read(GtkWindow *window, const GdkEventKey *event)
{
    const guint chording = GDK_CONTROL_MASK | GDK_MOD1_MASK | GDK_MOD4_MASK | GDK_SUPER_MASK;
    const char letter = letter_of(window, event);
    return (RtKey){
        .keyval = letter ? (guint)letter : twin_of(event->keyval),
        .modifiers = event->state & (chording | GDK_SHIFT_MASK),
        .repeat = rt_repeats_include(event),
        .plain = !event->is_modifier && !(event->state & chording),
    };
}

static const char race_letters[] = "wasde";

static const guint *race_keycodes(GdkKeymap *keymap)
{
    static const guint wasd[] = {25, 38, 39, 40, 26};
    static const guint ijkl[] = {31, 44, 45, 46, 32};
    g_autofree GdkKeymapKey *keys = NULL;
    int count = 0;
    gdk_keymap_get_entries_for_keyval(keymap, GDK_KEY_q, &keys, &count);
    for (int i = 0; i < count; i++)
        for (gsize k = 0; k < G_N_ELEMENTS(wasd); k++)
            if (keys[i].keycode == wasd[k] && keys[i].level == 0)
                return ijkl;
    return wasd;
}

RtKey rt_keys_read_for_race(GtkWindow *window, const GdkEventKey *event)
{
    const guint *keycodes =
        race_keycodes(gdk_keymap_get_for_display(gtk_widget_get_display(GTK_WIDGET(window))));
    RtKey key = rt_keys_read(window, event);
    if (!key.plain)
        return key;
    if (latin(key.keyval) && strchr(race_letters, latin(key.keyval)))
        key.keyval = GDK_KEY_VoidSymbol;
    for (gsize i = 0; race_letters[i]; i++)
        if (keycodes[i] == event->hardware_keycode)
            key.keyval = (guint)race_letters[i];
    return key;
}

char *rt_keys_name_race_keys(GtkWidget *widget, const char *letters)
{
    GdkKeymap *keymap = gdk_keymap_get_for_display(gtk_widget_get_display(widget));
    GString *names = g_string_new(NULL);
    for (; *letters; letters++) {
        const guint keycode = race_keycodes(keymap)[strchr(race_letters, *letters) - race_letters];
        const gunichar printed = gdk_keyval_to_unicode(
            gdk_keymap_lookup_key(keymap, &(GdkKeymapKey){.keycode = keycode}));
        if (names->len)
            g_string_append_c(names, ' ');
        g_string_append_unichar(names, g_unichar_toupper(printed && printed <= LAST_LATIN
                                                             ? printed
                                                             : (gunichar)letter_by_place(keycode)));
    }
    return g_string_free(names, FALSE);
}
