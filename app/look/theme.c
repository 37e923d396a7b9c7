/* Chooses the colours and the GTK theme from the desktop's settings and the user's preferences. */
#include "look/theme.h"

#include "model/store/preferences.h"

#define THEME_KEY "rt-theme"
#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_SETTINGS "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"

typedef struct {
    RtSyncedFile *preferences;
    GtkCssProvider *css;
    GSimpleAction *theme_action;
    GSimpleAction *look_action;
    RtLook look;
    gboolean styled;
    gboolean portal_dark;
    gboolean portal_contrast;
    gboolean overriding; /* we have replaced the desktop's GTK theme */
    gboolean applying;
} Theme;

/* The first three are in the order of RtPalette, so "system" has the index RT_N_PALETTES. */
static const char *const themes[] = {"light", "dark", "contrast", "system", NULL};
static const char *const looks[] = {"modern", "classic", NULL};

static guint chosen(const Theme *theme, const char *key, const char *const *choices, guint fallback)
{
    for (guint i = 0; choices[i]; i++)
        if (rt_preferences_is(theme->preferences, key, choices[i]))
            return i;
    return fallback;
}

typedef struct {
    gboolean dark;
    gboolean contrast;
} Shade;

/* A theme's name does not tell whether it is dark: Blackbird is, and Arc-Darker is not. */
static Shade current_shade(GtkSettings *settings)
{
    g_autoptr(GtkStyleContext) style = gtk_style_context_new();
    GdkRGBA bg = {1, 1, 1, 1};
    gtk_style_context_lookup_color(style, "theme_bg_color", &bg);
    g_autofree char *name = NULL;
    g_object_get(settings, "gtk-theme-name", &name, NULL);
    const char *forced = g_getenv("GTK_THEME");
    g_autofree char *lower = g_ascii_strdown(forced && *forced ? forced : name ? name : "", -1);
    return (Shade){0.2126 * bg.red + 0.7152 * bg.green + 0.0722 * bg.blue < 0.5,
                   strstr(lower, "highcontrast") != NULL};
}

static RtPalette switch_gtk_theme(Theme *theme, guint choice)
{
    GtkSettings *settings = gtk_settings_get_default();
    if (theme->overriding) {
        gtk_settings_reset_property(settings, "gtk-theme-name");
        gtk_settings_reset_property(settings, "gtk-application-prefer-dark-theme");
    }
    gboolean prefers_dark = FALSE;
    g_object_get(settings, "gtk-application-prefer-dark-theme", &prefers_dark, NULL);
    Shade shade = current_shade(settings);
    Shade wanted = {shade.dark || prefers_dark || theme->portal_dark,
                    shade.contrast || theme->portal_contrast};
    if (choice == RT_PALETTE_CONTRAST)
        wanted.contrast = TRUE;
    else if (choice != RT_N_PALETTES)
        wanted = (Shade){choice == RT_PALETTE_DARK, FALSE};

    theme->overriding = wanted.dark != shade.dark || wanted.contrast != shade.contrast;
    if (theme->overriding) {
        const char *contrasting = wanted.dark ? "HighContrastInverse" : "HighContrast";
        g_object_set(settings, "gtk-theme-name", wanted.contrast ? contrasting : "Adwaita",
                     "gtk-application-prefer-dark-theme", wanted.dark && !wanted.contrast, NULL);
        /* GTK_THEME overrides these settings, so check which theme is really shown. */
        shade = current_shade(settings);
    }
    return shade.dark ? RT_PALETTE_DARK : shade.contrast ? RT_PALETTE_CONTRAST : RT_PALETTE_LIGHT;
}

static void apply(Theme *theme)
{
    if (theme->applying)
        return;
    const guint choice = chosen(theme, "theme", themes, RT_N_PALETTES);
    theme->applying = TRUE;
    const RtLook look = {switch_gtk_theme(theme, choice), chosen(theme, "look", looks, 0) == 1};
    theme->applying = FALSE;
    g_simple_action_set_state(theme->theme_action, g_variant_new_string(themes[choice]));
    g_simple_action_set_state(theme->look_action, g_variant_new_string(looks[look.classic]));
    if (theme->styled && look.palette == theme->look.palette && look.classic == theme->look.classic)
        return;

    theme->look = look;
    theme->styled = TRUE;
    g_autofree char *colors = rt_look_css(look);
    g_autofree char *css =
        g_strconcat(colors, "@import url('resource:///org/rolltrace/style.css');", NULL);
    gtk_css_provider_load_from_data(theme->css, css, -1, NULL);
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *window = windows; window; window = window->next)
        gtk_widget_queue_draw(window->data);
}

static gboolean is_in_state(GSimpleAction *action, const char *state)
{
    g_autoptr(GVariant) current = g_action_get_state(G_ACTION(action));
    return g_str_equal(g_variant_get_string(current, NULL), state);
}

/* Switching GTK's theme is slow, so changes to other preferences must not cause it. */
static void preferences_changed(Theme *theme)
{
    if (!is_in_state(theme->theme_action, themes[chosen(theme, "theme", themes, RT_N_PALETTES)]) ||
        !is_in_state(theme->look_action, looks[chosen(theme, "look", looks, 0)]))
        apply(theme);
}

static void choose(GSimpleAction *action, GVariant *value, gpointer data)
{
    const Theme *theme = data;
    const char *choice = g_variant_get_string(value, NULL);
    if (g_strv_contains(action == theme->theme_action ? themes : looks, choice))
        rt_preferences_set(theme->preferences, g_action_get_name(G_ACTION(action)), choice);
}

static void set_portal_value(Theme *theme, const char *key, GVariant *value)
{
    gboolean *setting = g_str_equal(key, "color-scheme") ? &theme->portal_dark
                        : g_str_equal(key, "contrast")   ? &theme->portal_contrast
                                                         : NULL;
    if (!setting || !g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) ||
        *setting == (g_variant_get_uint32(value) == 1))
        return;
    *setting = !*setting;
    apply(theme);
}

static void portal_answered(GObject *bus, GAsyncResult *result, gpointer theme)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    g_autoptr(GVariant) all = reply ? g_variant_get_child_value(reply, 0) : NULL;
    g_autoptr(GVariant) appearance =
        all ? g_variant_lookup_value(all, APPEARANCE, G_VARIANT_TYPE_VARDICT) : NULL;
    if (!appearance)
        return;
    GVariantIter iter;
    const char *key = NULL;
    GVariant *value = NULL;
    for (g_variant_iter_init(&iter, appearance); g_variant_iter_loop(&iter, "{&sv}", &key, &value);)
        set_portal_value(theme, key, value);
}

static void portal_changed(G_GNUC_UNUSED GDBusConnection *bus, G_GNUC_UNUSED const char *sender,
                           G_GNUC_UNUSED const char *path, G_GNUC_UNUSED const char *interface,
                           G_GNUC_UNUSED const char *signal, GVariant *parameters, gpointer theme)
{
    if (!g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ssv)")))
        return;
    const char *key = NULL;
    g_autoptr(GVariant) value = NULL;
    g_variant_get(parameters, "(&s&sv)", NULL, &key, &value);
    set_portal_value(theme, key, value);
}

/* GTK 3 does not read the desktop's colour scheme itself. */
static void follow_portal(Theme *theme, GDBusConnection *bus)
{
    g_dbus_connection_signal_subscribe(bus, PORTAL_NAME, PORTAL_SETTINGS, "SettingChanged",
                                       PORTAL_PATH, APPEARANCE, G_DBUS_SIGNAL_FLAGS_NONE,
                                       portal_changed, theme, NULL);
    g_dbus_connection_call(bus, PORTAL_NAME, PORTAL_PATH, PORTAL_SETTINGS, "ReadAll",
                           g_variant_new_parsed("([%s],)", APPEARANCE),
                           G_VARIANT_TYPE("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                           portal_answered, theme);
}

static GSimpleAction *add_choice(GtkApplication *application, const char *name, Theme *theme)
{
    GSimpleAction *action =
        g_simple_action_new_stateful(name, G_VARIANT_TYPE_STRING, g_variant_new_string(""));
    g_signal_connect(action, "change-state", G_CALLBACK(choose), theme);
    g_action_map_add_action(G_ACTION_MAP(application), G_ACTION(action));
    return action;
}

void rt_theme_install(GtkApplication *application, RtSyncedFile *preferences)
{
    /* The theme is never freed: like the GtkSettings, it lasts as long as the process. */
    GtkSettings *settings = gtk_settings_get_default();
    Theme *theme = g_new(Theme, 1);
    *theme = (Theme){.preferences = g_object_ref(preferences), .css = gtk_css_provider_new()};
    theme->theme_action = add_choice(application, "theme", theme);
    theme->look_action = add_choice(application, "look", theme);
    g_object_set_data(G_OBJECT(settings), THEME_KEY, theme);
    apply(theme);
    gtk_style_context_add_provider_for_screen(gdk_screen_get_default(),
                                              GTK_STYLE_PROVIDER(theme->css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

    g_signal_connect_swapped(preferences, "changed", G_CALLBACK(preferences_changed), theme);
    g_signal_connect_swapped(settings, "notify::gtk-theme-name", G_CALLBACK(apply), theme);
    g_signal_connect_swapped(settings, "notify::gtk-application-prefer-dark-theme",
                             G_CALLBACK(apply), theme);
    GDBusConnection *bus = g_application_get_dbus_connection(G_APPLICATION(application));
    if (bus)
        follow_portal(theme, bus);
}

RtLook rt_theme_look(void)
{
    const Theme *theme = g_object_get_data(G_OBJECT(gtk_settings_get_default()), THEME_KEY);
    return theme ? theme->look : (RtLook){RT_PALETTE_LIGHT, FALSE};
}

gboolean rt_theme_animates(void)
{
    gboolean animates = TRUE;
    g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &animates, NULL);
    return animates;
}
