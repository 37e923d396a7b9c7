/* Gives text to screen readers. The name of a focused widget is changed only when the main loop
 * next runs. By then all that one event has to say is known, and so is where it has left the focus.
 */
#include "sound/speech.h"

#define OWN_NAME "rt-own-name" /* on a widget whose accessible name is not its permanent one */
#define DESCRIPTION "rt-description" /* waits for the focus to leave */
#define INTRODUCTION "rt-introduction"
#define PENDING "rt-pending-speech"

/* What a window has yet to do. */
typedef struct {
    GtkWindow *window;
    GString *news;
    GPtrArray *widgets; /* that are to get their permanent names */
    guint idle;
} Pending;

static gboolean focus_left(GtkWidget *widget);

static void keep_own_name(GtkWidget *widget, const char *name)
{
    if (!g_object_get_data(G_OBJECT(widget), OWN_NAME))
        g_signal_connect(widget, "focus-out-event", G_CALLBACK(focus_left), NULL);
    g_object_set_data_full(G_OBJECT(widget), OWN_NAME, g_strdup(name ? name : ""), g_free);
}

static void restore_name(GtkWidget *widget)
{
    g_autofree char *name = g_object_steal_data(G_OBJECT(widget), OWN_NAME);
    g_signal_handlers_disconnect_by_func(widget, focus_left, NULL);
    g_object_set_data(G_OBJECT(widget), INTRODUCTION, NULL);
    AtkObject *accessible = gtk_widget_get_accessible(widget);
    if (name && g_strcmp0(accessible->name, name) != 0)
        atk_object_set_name(accessible, name);
}

/* GTK reports a new focus from an idle handler. Until then Orca would speak the old one's name. */
static gboolean restore_unfocused(gpointer widget)
{
    if (!gtk_widget_is_focus(widget))
        restore_name(widget);
    return G_SOURCE_REMOVE;
}

/* ATK signals neither an unchanged name nor an object's first name, so avoid both cases. */
static void speak(GtkWidget *focus, GString *text)
{
    AtkObject *accessible = gtk_widget_get_accessible(focus);
    keep_own_name(focus, rt_speech_get_name(focus));
    if (g_strcmp0(accessible->name, text->str) == 0)
        g_string_append_c(text, ' ');
    if (!accessible->name)
        atk_object_set_name(accessible, "");
    atk_object_set_name(accessible, text->str);
}

static void add_sentence(GString *text, const char *sentence)
{
    if (!strstr(text->str, sentence))
        g_string_append(g_string_append(text, text->len ? " " : ""), sentence);
}

static gboolean flush(gpointer data)
{
    Pending *pending = data;
    GtkWidget *focus = gtk_window_get_focus(pending->window);
    g_autofree char *introduction =
        focus ? g_object_steal_data(G_OBJECT(focus), INTRODUCTION) : NULL;
    if (introduction) {
        add_sentence(pending->news, introduction);
        add_sentence(pending->news, rt_speech_get_name(focus));
    }
    for (guint i = 0; i < pending->widgets->len; i++) {
        GtkWidget *widget = pending->widgets->pdata[i];
        if (widget != focus)
            g_idle_add_full(G_PRIORITY_LOW, restore_unfocused, g_object_ref(widget),
                            g_object_unref);
        else if (!pending->news->len)
            restore_name(widget);
    }
    if (focus && pending->news->len)
        speak(focus, pending->news);
    pending->idle = 0;
    g_object_set_data(G_OBJECT(pending->window), PENDING, NULL);
    return G_SOURCE_REMOVE;
}

static void free_pending(gpointer data)
{
    Pending *pending = data;
    g_clear_handle_id(&pending->idle, g_source_remove);
    g_string_free(pending->news, TRUE);
    g_ptr_array_unref(pending->widgets);
    g_free(pending);
}

/* Returns NULL for a widget that is in no window. */
static Pending *pending_of(GtkWidget *widget)
{
    GtkWidget *window = gtk_widget_get_toplevel(widget);
    if (!GTK_IS_WINDOW(window))
        return NULL;
    Pending *pending = g_object_get_data(G_OBJECT(window), PENDING);
    if (pending)
        return pending;
    pending = g_new(Pending, 1);
    *pending = (Pending){GTK_WINDOW(window), g_string_new(NULL),
                         g_ptr_array_new_with_free_func(g_object_unref),
                         g_idle_add_full(G_PRIORITY_HIGH, flush, pending, NULL)};
    g_object_set_data_full(G_OBJECT(window), PENDING, pending, free_pending);
    return pending;
}

static void rename_soon(GtkWidget *widget)
{
    Pending *pending = pending_of(widget);
    if (pending)
        g_ptr_array_add(pending->widgets, g_object_ref(widget));
    else
        restore_name(widget);
}

static gboolean focus_left(GtkWidget *widget)
{
    rename_soon(widget);
    return GDK_EVENT_PROPAGATE;
}

void rt_speech_name(gpointer widget, const char *name)
{
    if (g_strcmp0(rt_speech_get_name(widget), name) == 0)
        return;
    if (!gtk_widget_is_focus(widget) && !g_object_get_data(widget, OWN_NAME)) {
        atk_object_set_name(gtk_widget_get_accessible(widget), name);
        return;
    }
    keep_own_name(widget, name);
    rename_soon(widget);
}

const char *rt_speech_get_name(gpointer widget)
{
    const char *own = g_object_get_data(widget, OWN_NAME);
    return own ? own : atk_object_get_name(gtk_widget_get_accessible(widget));
}

static gboolean apply_description(gpointer widget)
{
    g_autofree char *description = g_object_steal_data(widget, DESCRIPTION);
    AtkObject *accessible = gtk_widget_get_accessible(widget);
    if (description && g_strcmp0(accessible->description, description) != 0)
        atk_object_set_description(accessible, description);
    return G_SOURCE_REMOVE;
}

static gboolean describe_soon(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(widget, describe_soon, NULL);
    g_idle_add_full(G_PRIORITY_LOW, apply_description, g_object_ref(widget), g_object_unref);
    return GDK_EVENT_PROPAGATE;
}

void rt_speech_describe(gpointer widget, const char *description)
{
    g_signal_handlers_disconnect_by_func(widget, describe_soon, NULL);
    g_object_set_data_full(widget, DESCRIPTION, g_strdup(description), g_free);
    if (gtk_widget_has_focus(widget))
        g_signal_connect(widget, "focus-out-event", G_CALLBACK(describe_soon), NULL);
    else
        apply_description(widget);
}

void rt_speech_say(gpointer widget, const char *text)
{
    Pending *pending = pending_of(widget);
    if (pending)
        add_sentence(pending->news, text);
}

void rt_speech_introduce(gpointer widget, const char *text)
{
    g_object_set_data_full(widget, INTRODUCTION, g_strdup(text), g_free);
    rename_soon(widget);
}

char *rt_speech_from_legend(const char *legend)
{
    GString *text = g_string_new(legend);
    g_string_replace(text, "  ·  ", ". ", 0);
    return g_string_free(g_string_append_c(text, '.'), FALSE);
}
