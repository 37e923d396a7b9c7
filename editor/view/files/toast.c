/* A success message that floats over the sheet for a few seconds. */
#include "editor/view/files/toast.h"

#include "model/io/shown-text.h"
#include "sound/speech.h"

enum {
    BASE_MS = 3000,
    MS_PER_LETTER = 50
};

struct _RtToast {
    GtkBox parent;
    GtkLabel *label;
    guint hide_source;
};

G_DEFINE_FINAL_TYPE(RtToast, rt_toast, GTK_TYPE_BOX)

static gboolean hide(gpointer self)
{
    RT_TOAST(self)->hide_source = 0;
    gtk_widget_hide(self);
    return G_SOURCE_REMOVE;
}

void rt_toast_show(RtToast *self, const char *text)
{
    g_clear_handle_id(&self->hide_source, g_source_remove);
    self->hide_source =
        g_timeout_add(BASE_MS + MS_PER_LETTER * (guint)g_utf8_strlen(text, -1), hide, self);
    g_autofree char *shown = rt_shown_text(text);
    gtk_label_set_text(self->label, shown);
    gtk_widget_show(GTK_WIDGET(self));
    rt_speech_say(self, shown);
}

static void rt_toast_destroy(GtkWidget *widget)
{
    g_clear_handle_id(&RT_TOAST(widget)->hide_source, g_source_remove);
    GTK_WIDGET_CLASS(rt_toast_parent_class)->destroy(widget);
}

static void rt_toast_class_init(RtToastClass *klass)
{
    GTK_WIDGET_CLASS(klass)->destroy = rt_toast_destroy;
}

static void rt_toast_init(RtToast *self)
{
    self->label = g_object_new(GTK_TYPE_LABEL, "visible", TRUE, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, NULL);
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->label));
}
