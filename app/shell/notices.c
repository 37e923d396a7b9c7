/* A stack of notices that stay in the window. */
#include "shell/notices.h"

#include "look/widget-updates.h"
#include "model/io/shown-text.h"
#include "sound/speech.h"

#include <glib/gi18n.h>

struct _RtNotices {
    GtkBox parent;
    GtkContainer *stack; /* NULL until the first notice is shown */
    GtkBox *own_box;     /* the original parent; set by the first rt_notices_move_to() */
    int own_index;
};

G_DEFINE_FINAL_TYPE(RtNotices, rt_notices, GTK_TYPE_BOX)

static void remove_notice(GtkWidget *notice)
{
    RtNotices *self = RT_NOTICES(gtk_widget_get_ancestor(notice, RT_TYPE_NOTICES));
    GtkWidget *window = gtk_widget_get_toplevel(notice);
    const gboolean had_focus = gtk_container_get_focus_child(GTK_CONTAINER(notice)) != NULL;
    gtk_widget_destroy(notice);
    g_autoptr(GList) left = gtk_container_get_children(self->stack);
    gtk_widget_set_visible(GTK_WIDGET(self), left != NULL);
    if (had_focus)
        gtk_window_set_focus(GTK_WINDOW(window), NULL);
}

static GtkWidget *find_notice(RtNotices *self, const char *topic)
{
    g_autoptr(GList) notices = self->stack ? gtk_container_get_children(self->stack) : NULL;
    for (const GList *notice = notices; notice; notice = notice->next)
        if (g_str_equal(gtk_widget_get_name(notice->data), topic))
            return notice->data;
    return NULL;
}

gboolean rt_notices_has(RtNotices *self, const char *topic)
{
    return find_notice(self, topic) != NULL;
}

void rt_notices_hide(RtNotices *self, const char *topic)
{
    GtkWidget *notice = find_notice(self, topic);
    if (notice)
        remove_notice(notice);
}

static GtkWidget *add_button(GtkWidget *row, const char *label)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);
    gtk_container_add(GTK_CONTAINER(row), button);
    g_object_set(gtk_bin_get_child(GTK_BIN(button)), "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                 NULL);
    gtk_widget_show(button);
    gtk_widget_show(row);
    return button;
}

/* The stack scrolls, so that many notices cannot make the window larger than the screen. */
static GtkContainer *ensure_stack(RtNotices *self)
{
    if (!self->stack) {
        GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                           GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                           "can-focus", FALSE, "overlay-scrolling", FALSE, NULL);
        self->stack = GTK_CONTAINER(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
        gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(self->stack));
        gtk_widget_show_all(scroller);
        gtk_box_pack_start(GTK_BOX(self), scroller, TRUE, TRUE, 0);
    }
    return self->stack;
}

void rt_notices_show(RtNotices *self, const char *topic, const char *text, RtNoticeFlags flags,
                     const RtNoticeButton *buttons, gpointer data)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/rolltrace/notice.ui");
    GtkWidget *notice = GTK_WIDGET(gtk_builder_get_object(builder, "notice"));
    GtkWidget *row = GTK_WIDGET(gtk_builder_get_object(builder, "offers"));
    GtkWidget *close = GTK_WIDGET(gtk_builder_get_object(builder, "close"));
    gtk_widget_set_name(notice, topic);
    rt_widget_set_class(notice, "news", (flags & RT_NOTICE_NEWS) != 0);
    g_autofree char *shown = rt_shown_text(text);
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "text")), shown);
    gtk_widget_set_visible(close, !(flags & RT_NOTICE_LASTING));
    g_signal_connect_swapped(close, "clicked", G_CALLBACK(remove_notice), notice);
    for (const RtNoticeButton *button = buttons; button && button->label; button++)
        g_signal_connect_swapped(add_button(row, button->label), "clicked", button->clicked, data);
    if (flags & RT_NOTICE_ABOUT_FILE)
        gtk_actionable_set_action_name(GTK_ACTIONABLE(add_button(row, _("Open _Data Folder"))),
                                       "win.open-data-folder");

    rt_notices_hide(self, topic);
    /* The newest goes on top, because there may be room for only one. */
    gtk_container_add(ensure_stack(self), notice);
    gtk_box_reorder_child(GTK_BOX(self->stack), notice, 0);
    gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(
                                 GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self->stack)))),
                             0);
    gtk_widget_show(GTK_WIDGET(self));
    rt_speech_say(self, shown);
}

void rt_notices_move_to(RtNotices *self, GtkBox *host)
{
    GtkContainer *parent = GTK_CONTAINER(gtk_widget_get_parent(GTK_WIDGET(self)));
    if (!self->own_box) {
        self->own_box = GTK_BOX(parent);
        gtk_container_child_get(parent, GTK_WIDGET(self), "position", &self->own_index, NULL);
    }
    GtkBox *box = host ? host : self->own_box;
    if (box == GTK_BOX(parent))
        return;
    g_autoptr(GtkWidget) held = g_object_ref(GTK_WIDGET(self));
    gtk_container_remove(parent, held);
    gtk_container_add(GTK_CONTAINER(box), held);
    gtk_box_reorder_child(box, held, host ? -1 : self->own_index);
}

static GtkSizeRequestMode rt_notices_get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window asks for the height its text needs at minimum width, so ask the stack. */
static void rt_notices_get_height_for_width(GtkWidget *widget, int width, int *minimum,
                                            int *natural)
{
    RtNotices *self = RT_NOTICES(widget);
    GTK_WIDGET_CLASS(rt_notices_parent_class)
        ->get_preferred_height_for_width(widget, width, minimum, natural);
    if (self->stack)
        gtk_widget_get_preferred_height_for_width(GTK_WIDGET(self->stack), width, NULL, natural);
    *natural = MAX(*natural, *minimum);
}

static void rt_notices_class_init(RtNoticesClass *klass)
{
    GTK_WIDGET_CLASS(klass)->get_request_mode = rt_notices_get_request_mode;
    GTK_WIDGET_CLASS(klass)->get_preferred_height_for_width = rt_notices_get_height_for_width;
}

static void rt_notices_init(G_GNUC_UNUSED RtNotices *self)
{
}
