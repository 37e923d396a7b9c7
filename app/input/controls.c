/* Loads, checks and saves the keys that steer and stop, and translates them for the bindings. */
#include "input/controls.h"

#include "input/key-names.h"
#include "model/io/error.h"
#include "model/store/preferences.h"

#include <glib/gi18n.h>

#define PREFERENCE "keys"

enum {
    N_KEYS = RT_N_SIDES * RT_N_CONTROLS,
    PLAYING = RT_SCOPE_GAME | RT_SCOPE_RUN | RT_SCOPE_DICE | RT_SCOPE_RACE,
};

const RtControls rt_controls_in_table = {{
    [RT_SIDE_LEFT] = {GDK_KEY_w, GDK_KEY_d, GDK_KEY_s, GDK_KEY_a, GDK_KEY_e},
    [RT_SIDE_RIGHT] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_space},
}};

const char *rt_control_title(RtControl control)
{
    static const char *const titles[] = {N_("Up"), N_("Right"), N_("Down"), N_("Left"), N_("Stop")};
    return _(titles[control]);
}

const char *rt_side_title(RtSide side)
{
    return side == RT_SIDE_LEFT ? _("Racer on the left") : _("Racer on the right");
}

/* Returns the key's index, counting the left side's keys and then the right's; else N_KEYS. */
static guint index_of(const RtControls *controls, guint place)
{
    guint number = 0;
    while (number < N_KEYS &&
           controls->keys[number / RT_N_CONTROLS][number % RT_N_CONTROLS] != place)
        number++;
    return number;
}

/* Returns the key's binding, or NULL if it has none or is a default key for steering or
 * stopping. */
static const RtBinding *other_use(RtScope scopes, guint keyval)
{
    return index_of(&rt_controls_in_table, keyval) < N_KEYS
               ? NULL
               : rt_bindings_for_key(scopes, &(RtKey){.keyval = keyval});
}

/* Whether a run uses the key for something else, in any of the user's keyboard layouts. */
static gboolean is_used_in_run(GdkKeymap *keymap, guint keycode)
{
    g_autofree guint *keyvals = NULL;
    int count = 0;
    gdk_keymap_get_entries_for_keycode(keymap, keycode, NULL, &keyvals, &count);
    for (int i = 0; i < count; i++)
        if (other_use(RT_SCOPE_RUN, keyvals[i]))
            return TRUE;
    return FALSE;
}

/* Returns the default keys, which have the positions of `rt_controls_in_table` on this keyboard.
 * If its layout puts another of the run's keys there, the left side gets the positions of I, J, K,
 * L and O. */
static RtControls default_controls(GdkKeymap *keymap)
{
    static const guint wasd[RT_N_CONTROLS] = {25, 40, 39, 38, 26};
    static const guint ijkl[RT_N_CONTROLS] = {31, 46, 45, 44, 32};
    const guint *keycodes = wasd;
    for (RtControl control = 0; control < RT_N_CONTROLS; control++)
        if (is_used_in_run(keymap, wasd[control]))
            keycodes = ijkl;
    RtControls controls = rt_controls_in_table;
    for (RtControl control = 0; control < RT_N_CONTROLS; control++)
        controls.keys[RT_SIDE_LEFT][control] = rt_keys_place_of(keymap, keycodes[control]);
    return controls;
}

static gboolean can_steer(guint place)
{
    return g_unichar_isprint(gdk_keyval_to_unicode(place)) ||
           (place >= GDK_KEY_Home && place <= GDK_KEY_End) ||
           (place >= GDK_KEY_KP_Home && place <= GDK_KEY_KP_Delete) ||
           (place >= GDK_KEY_F1 && place <= GDK_KEY_F12) || place == GDK_KEY_Insert ||
           place == GDK_KEY_Delete;
}

gboolean rt_controls_assign(RtControls *controls, RtSide side, RtControl control, guint place,
                            GError **error)
{
    g_autofree char *name = rt_key_names_spell(place);
    const guint holder = index_of(controls, place);
    const RtBinding *use = other_use((RtScope)PLAYING, place);
    if (holder == side * RT_N_CONTROLS + control)
        return TRUE;
    if (holder < N_KEYS)
        return rt_refuse(error,
                         holder < RT_N_CONTROLS
                             ? _("%s is taken: it is “%s” for the racer on the left.")
                             : _("%s is taken: it is “%s” for the racer on the right."),
                         name, rt_control_title(holder % RT_N_CONTROLS));
    if (use)
        return rt_refuse(error, _("%s is taken: it is the key for “%s”."), name,
                         rt_key_names_purpose(use));
    if (!can_steer(place))
        return rt_refuse(error, _("%s cannot steer or stop. Choose another key."), name);
    controls->keys[side][control] = place;
    return TRUE;
}

gboolean rt_controls_load(RtControls *controls, RtSyncedFile *preferences, GError **error)
{
    g_autofree char *text = rt_preferences_get(preferences, PREFERENCE, "");
    g_auto(GStrv) names = g_strsplit(text, ";", N_KEYS + 1);
    if (!*text)
        return TRUE;
    if (g_strv_length(names) != N_KEYS)
        return rt_refuse(error, _("There must be ten keys."));
    RtControls chosen = {0};
    for (guint i = 0; i < N_KEYS; i++) {
        const guint place = gdk_keyval_to_lower(gdk_keyval_from_name(g_strstrip(names[i])));
        g_autofree char *shown = rt_excerpt(names[i]);
        if (place == GDK_KEY_VoidSymbol || place == 0)
            return rt_refuse(error, _("No key is called “%s”."), shown);
        if (!rt_controls_assign(&chosen, i / RT_N_CONTROLS, i % RT_N_CONTROLS, place, error))
            return FALSE;
    }
    *controls = chosen;
    return TRUE;
}

RtControls rt_controls_get(RtSyncedFile *preferences)
{
    RtControls controls = default_controls(gdk_keymap_get_for_display(gdk_display_get_default()));
    rt_controls_load(&controls, preferences, NULL);
    return controls;
}

void rt_controls_save(const RtControls *controls, RtSyncedFile *preferences)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; controls && i < N_KEYS; i++)
        g_string_append_printf(
            text, "%s%s", i ? ";" : "",
            gdk_keyval_name(controls->keys[i / RT_N_CONTROLS][i % RT_N_CONTROLS]));
    rt_preferences_set(preferences, PREFERENCE, text->str);
}

/* The keypad's arrows also work for a racer who steers with the arrow keys. */
static guint number_of(const RtControls *controls, const RtKey *key)
{
    const guint number = index_of(controls, key->place);
    const gboolean usual_on_right =
        index_of(&rt_controls_in_table, key->keyval) / RT_N_CONTROLS == RT_SIDE_RIGHT;
    return number == N_KEYS && usual_on_right ? index_of(controls, key->keyval) : number;
}

gboolean rt_controls_has_key(const RtControls *controls, const RtKey *key)
{
    return number_of(controls, key) < N_KEYS;
}

RtKey rt_controls_translate(const RtControls *controls, RtScope scopes, RtKey key)
{
    if (!key.plain || key.keyval == GDK_KEY_q)
        return key;
    const guint usual = index_of(&rt_controls_in_table, key.keyval);
    const guint number = number_of(controls, &key);
    if (scopes & RT_SCOPE_RACE) {
        if (number < N_KEYS)
            key.keyval = rt_controls_in_table.keys[number / RT_N_CONTROLS][number % RT_N_CONTROLS];
        else if (usual < N_KEYS)
            key.keyval = RT_KEY_IDLE;
    } else if (number < N_KEYS && (scopes & RT_SCOPES_SKETCH) &&
               index_of(&rt_controls_in_table, key.place) / RT_N_CONTROLS != RT_SIDE_RIGHT &&
               !other_use(scopes, key.keyval)) {
        key.keyval = rt_controls_in_table.keys[RT_SIDE_RIGHT][number % RT_N_CONTROLS];
    }
    return key;
}

char *rt_controls_name_steering(const RtControls *controls, RtSide side)
{
    static const RtControl order[] = {RT_CONTROL_UP, RT_CONTROL_LEFT, RT_CONTROL_DOWN,
                                      RT_CONTROL_RIGHT};
    if (memcmp(controls->keys[side], rt_controls_in_table.keys[RT_SIDE_RIGHT],
               RT_CONTROL_STOP * sizeof(guint)) == 0)
        return rt_key_names_fill("{steer}", RT_SCOPE_RUN);
    g_auto(GStrv) names = g_new0(char *, G_N_ELEMENTS(order) + 1);
    const char *between = " ";
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        names[i] = rt_key_names_spell(controls->keys[side][order[i]]);
        between = g_utf8_strlen(names[i], -1) > 1 ? ", " : between;
    }
    return g_strjoinv(between, names);
}
