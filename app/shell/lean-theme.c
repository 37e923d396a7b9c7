/* Adwaita without its rules for widgets that these programs never show. */
#include "shell/lean-theme.h"

#define FOLDER "/org/gtk/libgtk/theme/Adwaita/"

/* Generated from ui/stand-ins.gresource.xml. */
void rt_stand_ins_register_resource(void);

/* Neither our windows nor the dialogs of GTK's that they open have any of these. */
static const char *const unused[] = {
    ".app-notification", ".color",
    ".content-view",     ".inline-toolbar",
    ".linked.vertical",  ".marks-after",
    ".marks-before",     ".osd",
    ".selection-mode",   "calendar",
    "colorchooser",      "colorswatch",
    "iconview",          "infobar",
    "levelbar",          "notebook",
    "printdialog",       "spinbutton.vertical",
    "stacksidebar",      "switch",
    "toolbar",           "toolbutton",
};

static gboolean is_of_name(char c)
{
    return g_ascii_isalnum(c) || c == '-' || c == '_';
}

static gboolean starts_with_unused(const char *at)
{
    for (gsize i = 0; i < G_N_ELEMENTS(unused); i++)
        if (*at == *unused[i] && g_str_has_prefix(at, unused[i]) &&
            !is_of_name(at[strlen(unused[i])]))
            return TRUE;
    return FALSE;
}

/* What stands in brackets, as in ":not(.osd)", is not asked for. */
static gboolean needs_unused(const char *selector, const char *end)
{
    int depth = 0;
    for (const char *at = selector; at < end; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 && (*at == '.' || at == selector || at[-1] == ' ') && starts_with_unused(at))
            return TRUE;
    }
    return FALSE;
}

static void append_rule(GString *kept, const char *line, const char *body, const char *end)
{
    const gsize before = kept->len;
    for (const char *selector = line; selector < body;) {
        const char *comma = memchr(selector, ',', (gsize)(body - selector));
        const char *after = comma ? comma : body;
        if (!needs_unused(selector, after)) {
            g_string_append(kept, kept->len > before ? "," : "");
            g_string_append_len(kept, selector, after - selector);
        }
        selector = after + 1;
    }
    if (kept->len > before)
        g_string_append_len(kept, body, end - body);
}

char *rt_lean_theme_filter(const char *css)
{
    GString *kept = g_string_sized_new(strlen(css));
    for (const char *line = css; *line;) {
        const char *end = line + strcspn(line, "\n");
        const char *body = memchr(line, '{', (gsize)(end - line));
        if (body && end[-1] == '}' && !strchr("@/ ", *line) && (line - css < 2 || line[-2] != ','))
            append_rule(kept, line, body, end);
        else
            g_string_append_len(kept, line, end - line);
        g_string_append_c(kept, '\n');
        line = *end ? end + 1 : end;
    }
    return g_string_free(kept, FALSE);
}

static GBytes *read_theme(RtLean lean)
{
    return g_resources_lookup_data(lean == RT_LEAN_DARK ? FOLDER "gtk-contained-dark.css"
                                                        : FOLDER "gtk-contained.css",
                                   G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

char *rt_lean_theme_css(RtLean lean)
{
    g_autoptr(GBytes) whole = lean == RT_LEAN_NONE ? NULL : read_theme(lean);
    g_autofree char *kept = rt_lean_theme_filter(whole ? g_bytes_get_data(whole, NULL) : "");
    GString *css = g_string_new(kept);
    g_string_replace(css, "url(\"assets/", "url(\"resource://" FOLDER "assets/", 0);
    return g_string_free(css, FALSE);
}

/* By now GTK has registered its resources, and those registered later hide them. */
static void display_opened(GdkDisplayManager *manager)
{
    g_signal_handlers_disconnect_by_func(manager, display_opened, NULL);
    if (g_resources_get_info(FOLDER "gtk-contained.css", 0, NULL, NULL, NULL) &&
        g_resources_get_info(FOLDER "gtk-contained-dark.css", 0, NULL, NULL, NULL))
        rt_stand_ins_register_resource();
}

void rt_lean_theme_prepare(void)
{
    g_signal_connect(gdk_display_manager_get(), "display-opened", G_CALLBACK(display_opened), NULL);
}

RtLean rt_lean_theme_wanted(void)
{
    g_autoptr(GtkStyleContext) style = gtk_style_context_new();
    GdkRGBA mark;
    return gtk_style_context_lookup_color(style, "rt_lean_dark", &mark)    ? RT_LEAN_DARK
           : gtk_style_context_lookup_color(style, "rt_lean_light", &mark) ? RT_LEAN_LIGHT
                                                                           : RT_LEAN_NONE;
}
