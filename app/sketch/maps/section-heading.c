/* The heading of a gallery section. */
#include "sketch/maps/section-heading.h"

#include <glib/gi18n.h>

enum {
    EXPORT,
    MENU,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtSectionHeading {
    GtkBox parent;
    GtkLabel *title;
    GtkLabel *stars;
    GtkWidget *export_button;
    GtkWidget *more;
};

G_DEFINE_FINAL_TYPE(RtSectionHeading, rt_section_heading, GTK_TYPE_BOX)

char *rt_section_star_words(const RtSection *section, RtStarTable *stars, const char *player)
{
    if (section->kind == RT_SECTION_QUICK_PLAY)
        return g_strdup("");
    return g_strdup_printf(_("%u of %u stars"),
                           rt_star_table_count(stars, section->entries, player),
                           section->entries->len * RT_MOST_STARS);
}

void rt_section_heading_show_stars(RtSectionHeading *self, const char *words)
{
    gtk_label_set_text(self->stars, words);
}

static void emit_export(RtSectionHeading *self)
{
    g_signal_emit(self, signals[EXPORT], 0);
}

static void emit_menu(RtSectionHeading *self)
{
    g_signal_emit(self, signals[MENU], 0, self->more);
}

RtSectionHeading *rt_section_heading_new(const RtSection *section)
{
    RtSectionHeading *self = g_object_new(RT_TYPE_SECTION_HEADING, NULL);
    gtk_label_set_text(self->title, section->title);
    gtk_widget_set_visible(self->export_button, section->folder != NULL);
    gtk_widget_set_visible(self->more, section->kind == RT_SECTION_COLLECTION);
    return self;
}

static void rt_section_heading_class_init(RtSectionHeadingClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    signals[EXPORT] = g_signal_new("export", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    signals[MENU] = g_signal_new("menu", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/section-heading.ui");
    gtk_widget_class_bind_template_child(widget_class, RtSectionHeading, title);
    gtk_widget_class_bind_template_child(widget_class, RtSectionHeading, stars);
    gtk_widget_class_bind_template_child(widget_class, RtSectionHeading, export_button);
    gtk_widget_class_bind_template_child(widget_class, RtSectionHeading, more);
}

static void rt_section_heading_init(RtSectionHeading *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    atk_object_set_role(gtk_widget_get_accessible(GTK_WIDGET(self->title)), ATK_ROLE_HEADING);
    g_signal_connect_swapped(self->export_button, "clicked", G_CALLBACK(emit_export), self);
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(emit_menu), self);
}
