/* Looks up an action's keys in the bindings, and names them for the user. */
#include "input/key-names.h"

#include <glib/gi18n.h>

/* GTK uses the X server's names, such as "Return", which are not what is printed on keyboards. */
static const struct {
    guint keyval;
    const char *name;
} names[] = {
    {GDK_KEY_Left, "←"},
    {GDK_KEY_Up, "↑"},
    {GDK_KEY_Right, "→"},
    {GDK_KEY_Down, "↓"},
    {GDK_KEY_space, N_("Space")},
    {GDK_KEY_Return, N_("Enter")},
    {GDK_KEY_BackSpace, N_("Backspace")},
    {GDK_KEY_Escape, N_("Esc")},
    {GDK_KEY_Shift_L, N_("Shift")},
    {GDK_KEY_Shift_R, N_("Shift")},
    {GDK_KEY_Control_L, N_("Ctrl")},
    {GDK_KEY_Control_R, N_("Ctrl")},
    {GDK_KEY_Alt_L, "Alt"},
    {GDK_KEY_Alt_R, "Alt"},
    {GDK_KEY_ISO_Level3_Shift, "AltGr"},
    {RT_PAD_A, "(A)"},
    {RT_PAD_B, "(B)"},
    {RT_PAD_X, "(X)"},
    {RT_PAD_Y, "(Y)"},
    {RT_PAD_LEFT_SHOULDER, "(LB)"},
    {RT_PAD_RIGHT_SHOULDER, "(RB)"},
    {RT_PAD_SELECT, "(Select)"},
    {RT_PAD_START, "(Start)"},
};

/* What is printed on the keypad's keys, from GDK_KEY_KP_Home on. */
static const char keypad[] = "7486293150.";

char *rt_key_names_spell(guint keyval)
{
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i].keyval == keyval)
            return g_strdup(_(names[i].name));
    char text[8] = {0};
    g_unichar_to_utf8(g_unichar_toupper(gdk_keyval_to_unicode(keyval)), text);
    if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_Delete)
        text[0] = keypad[keyval - GDK_KEY_KP_Home];
    if (keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9 && g_ascii_isgraph(*text))
        return g_strdup_printf(_("Keypad %s"), text);
    return gtk_accelerator_get_label(keyval, 0);
}

const char *rt_key_names_purpose(const RtBinding *binding)
{
    static const char *const purposes[][2] = {
        {"win.help", N_("How to Play")},
        {"win.menus", N_("Menus")},
        {"win.fullscreen", N_("Full screen")},
        {"win.player", N_("Change player")},
        {"app.sound", N_("Sound")},
        {"craps.roll", N_("Roll the Dice")},
        {"sketch.random", N_("Random map")},
        {"sketch.restart", N_("Restart")},
        {"sketch.end", N_("End the run, or go back")},
        {"sketch.hint", N_("Hint")},
        {"sketch.take-back", N_("Take a move back, at Step speed")},
        {"race.next", N_("Next Map")},
        {"race.end", N_("Leave the Race")},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(purposes); i++)
        if (g_str_equal(purposes[i][0], binding->command))
            return _(purposes[i][1]);
    g_return_val_if_reached(binding->command);
}

static gboolean is_arrow(guint keyval)
{
    return keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down;
}

static char *name_binding(const RtBinding *binding, RtScope scopes)
{
    if (binding->modifiers)
        return gtk_accelerator_get_label(binding->keyval, binding->modifiers);
    if (!is_arrow(binding->keyval) || !strchr(binding->command, ':'))
        return rt_key_names_spell(binding->keyval);
    /* Translators: each opens a phrase, as in "Arrow keys move". */
    return g_strdup(scopes & RT_SCOPE_PAD ? _("Stick and D-pad") : _("Arrow keys"));
}

/* Whether the command is `action`, with a target or without. */
static gboolean has_action(const char *command, const char *action)
{
    return g_str_equal(command, action) ||
           (g_str_has_prefix(command, action) && command[strlen(action)] == ':');
}

static const RtBinding *find_binding(const char *action, RtScope scopes)
{
    const RtBinding *first = NULL;
    for (const RtBinding *binding = rt_bindings; binding->command; binding++) {
        if (!(binding->scopes & scopes) || !has_action(strchr(binding->command, '.') + 1, action))
            continue;
        if ((scopes & RT_SCOPE_PAD) && binding->keyval >= RT_PAD_A)
            return binding;
        first = first ? first : binding;
    }
    g_return_val_if_fail(first, rt_bindings);
    return first;
}

char *rt_key_names_fill(const char *text, RtScope scopes)
{
    GString *filled = g_string_new(NULL);
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        g_autofree char *action = g_strndup(open + 1, (gsize)(close - open - 1));
        g_autofree char *name = name_binding(find_binding(action, scopes), scopes);
        g_string_append(g_string_append_len(filled, text, open - text), name);
    }
    return g_string_free(g_string_append(filled, text), FALSE);
}

/* Whether a gamepad can do every action that the text names. Its directions are the arrow keys. */
static gboolean suits_pad(const char *text, RtScope scopes)
{
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        g_autofree char *action = g_strndup(open + 1, (gsize)(close - open - 1));
        const RtBinding *binding = find_binding(action, scopes);
        if (binding->keyval < RT_PAD_A && !is_arrow(binding->keyval))
            return FALSE;
    }
    return TRUE;
}

char *rt_key_names_legend(const char *text, RtScope scopes)
{
    if (!(scopes & RT_SCOPE_PAD))
        return rt_key_names_fill(text, scopes);
    g_auto(GStrv) phrases = g_strsplit(text, "·", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (char **phrase = phrases; *phrase; phrase++)
        if (suits_pad(*phrase, scopes))
            g_string_append_printf(kept, "%s  ·  ", g_strstrip(*phrase));
    return rt_key_names_fill(g_string_append(kept, _("{pad-menu} opens the menu"))->str, scopes);
}

static const RtBinding *first_binding(const char *command, RtScope scopes)
{
    for (const RtBinding *binding = rt_bindings; binding->command; binding++)
        if ((binding->scopes & scopes) && g_str_equal(binding->command, command))
            return binding;
    return NULL;
}

char *rt_key_names_accelerator(const char *command, RtScope scopes)
{
    const RtBinding *binding = first_binding(command, scopes);
    return binding ? gtk_accelerator_name(binding->keyval, binding->modifiers) : NULL;
}

char *rt_key_names_accelerators(const char *actions, RtScope scopes)
{
    GString *keys = g_string_new(NULL);
    g_auto(GStrv) each = g_strsplit(actions, " ", -1);
    for (char **name = each; *name; name++) {
        for (const RtBinding *binding = rt_bindings; binding->command; binding++) {
            if (!has_action(binding->command, *name) ||
                binding != first_binding(binding->command, scopes))
                continue;
            g_autofree char *key = gtk_accelerator_name(binding->keyval, binding->modifiers);
            g_string_append_printf(keys, "%s%s", keys->len ? " " : "", key);
        }
    }
    return g_string_free(keys, keys->len == 0);
}
