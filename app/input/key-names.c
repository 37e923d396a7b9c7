/* The names of keys, as the bindings have them. */
#include "input/key-names.h"

#include <glib/gi18n.h>

/* GTK's own names are those of the X server, such as "Return", and not what keyboards say. */
static char *spell(const RtBinding *binding)
{
    static const char *const arrows[] = {"←", "↑", "→", "↓"};
    switch (binding->modifiers ? GDK_KEY_VoidSymbol : binding->keyval) {
    case GDK_KEY_Left:
    case GDK_KEY_Up:
    case GDK_KEY_Down:
    case GDK_KEY_Right:
        if (!strchr(binding->command, ':'))
            return g_strdup(arrows[binding->keyval - GDK_KEY_Left]);
        /* Translators: it opens a phrase, as in "Arrow keys move". */
        return g_strdup(_("Arrow keys"));
    case GDK_KEY_space:
        return g_strdup(_("Space"));
    case GDK_KEY_Return:
        return g_strdup(_("Enter"));
    case GDK_KEY_BackSpace:
        return g_strdup(_("Backspace"));
    case GDK_KEY_Escape:
        return g_strdup(_("Esc"));
    default:
        return gtk_accelerator_get_label(binding->keyval, binding->modifiers);
    }
}

/* Whether the command is `action`, with a target or without. */
static gboolean is_of(const char *command, const char *action)
{
    return g_str_equal(command, action) ||
           (g_str_has_prefix(command, action) && command[strlen(action)] == ':');
}

static char *name_key_of(const char *action, RtScope scopes)
{
    for (const RtBinding *binding = rt_bindings; binding->command; binding++)
        if ((binding->scopes & scopes) && is_of(strchr(binding->command, '.') + 1, action))
            return spell(binding);
    g_return_val_if_reached(g_strdup(action));
}

char *rt_key_names_fill(const char *text, RtScope scopes)
{
    GString *filled = g_string_new(NULL);
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        g_autofree char *action = g_strndup(open + 1, (gsize)(close - open - 1));
        g_autofree char *name = name_key_of(action, scopes);
        g_string_append(g_string_append_len(filled, text, open - text), name);
    }
    return g_string_free(g_string_append(filled, text), FALSE);
}

static const RtBinding *first_for(const char *command, RtScope scopes)
{
    for (const RtBinding *binding = rt_bindings; binding->command; binding++)
        if ((binding->scopes & scopes) && g_str_equal(binding->command, command))
            return binding;
    return NULL;
}

char *rt_key_names_accelerator(const char *command, RtScope scopes)
{
    const RtBinding *binding = first_for(command, scopes);
    return binding ? gtk_accelerator_name(binding->keyval, binding->modifiers) : NULL;
}

char *rt_key_names_accelerators(const char *actions, RtScope scopes)
{
    GString *keys = g_string_new(NULL);
    g_auto(GStrv) names = g_strsplit(actions, " ", -1);
    for (char **name = names; *name; name++) {
        for (const RtBinding *binding = rt_bindings; binding->command; binding++) {
            if (!is_of(binding->command, *name) || binding != first_for(binding->command, scopes))
                continue;
            g_autofree char *key = gtk_accelerator_name(binding->keyval, binding->modifiers);
            g_string_append_printf(keys, "%s%s", keys->len ? " " : "", key);
        }
    }
    return g_string_free(keys, keys->len == 0);
}
