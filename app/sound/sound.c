/* Plays the program's sounds, unless the user has turned them off. */
#include "sound/sound.h"

#include "model/store/preferences.h"
#include "sound/speaker.h"

#define SWITCH "sound"
#define SPEAKER_KEY "rt-speaker"

static void follow_preferences(GSimpleAction *action, RtSyncedFile *preferences)
{
    g_autofree char *value = rt_preferences_get(preferences, SWITCH, "true");
    g_simple_action_set_state(action,
                              g_variant_new_boolean(g_ascii_strcasecmp(value, "false") != 0));
}

static void set_on(G_GNUC_UNUSED GSimpleAction *action, GVariant *on, RtSyncedFile *preferences)
{
    rt_preferences_set(preferences, SWITCH, g_variant_get_boolean(on) ? "true" : "false");
    rt_sound_play(RT_SOUND_CHIP);
}

void rt_sound_install(GApplication *application, RtSyncedFile *preferences)
{
    if (!RT_HAS_SOUND)
        return;
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(SWITCH, NULL, g_variant_new_boolean(TRUE));
    follow_preferences(action, preferences);
    g_signal_connect_object(action, "change-state", G_CALLBACK(set_on), preferences, 0);
    g_signal_connect_object(preferences, "changed", G_CALLBACK(follow_preferences), action,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(action));
}

void rt_sound_play(RtSound sound)
{
    GObject *application = G_OBJECT(g_application_get_default());
    g_autoptr(GVariant) on = g_action_group_get_action_state(G_ACTION_GROUP(application), SWITCH);
    if (!on || !g_variant_get_boolean(on))
        return;
    if (!g_object_get_data(application, SPEAKER_KEY))
        g_object_set_data(application, SPEAKER_KEY, rt_speaker_new());
    rt_speaker_play(g_object_get_data(application, SPEAKER_KEY), sound);
}
