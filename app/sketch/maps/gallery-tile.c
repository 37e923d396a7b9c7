/* The tile that shows one map in the gallery. */
#include "sketch/maps/gallery-tile.h"

#include "board/thumbnail.h"
#include "look/widget-updates.h"
#include "model/io/cancel.h"
#include "model/io/shown-text.h"
#include "model/par/difficulty.h"
#include "sketch/common/map-title.h"
#include "sound/speech.h"
#include "widgets/stars.h"

#include <glib/gi18n.h>

static guint menu_signal;

struct _RtGalleryTile {
    GtkOverlay parent;
    GtkWidget *play;
    GtkWidget *more;
    RtThumbnail *thumbnail;
    GtkLabel *title;
    GtkLabel *rating;
    RtStars *stars;
    GtkLabel *par;

    const RtStore *store;
    const char *player;
    RtMapEntry *entry;
    GCancellable *reading;
    RtOpenMap *map;
};

G_DEFINE_FINAL_TYPE(RtGalleryTile, rt_gallery_tile, GTK_TYPE_OVERLAY)

static void set_accessible_name(RtGalleryTile *self)
{
    const char *rating = gtk_label_get_text(self->rating);
    g_autofree char *name =
        g_strjoin(", ", gtk_label_get_text(self->title), gtk_label_get_text(self->par),
                  rt_stars_get_words(self->stars), *rating ? rating : NULL, NULL);
    rt_speech_name(self->play, name);
}

static void solved(RtGalleryTile *self)
{
    g_autofree char *par = rt_map_par_words(self->map);
    const RtAwards awards = rt_open_map_get_awards(self->map, self->player);
    rt_label_printf(self->par, "%s%s%s", par, awards.non_stop ? " · " : "",
                    awards.non_stop ? _("non-stop") : "");
    rt_stars_show(self->stars, awards.stars);
    const char *route = rt_open_map_get_route(self->map);
    if (route) {
        const RtDifficulty difficulty = rt_difficulty_of(rt_open_map_get_pattern(self->map), route);
        rt_label_printf(self->rating, "%s", rt_rating_title(difficulty.rating));
    } else {
        gtk_label_set_text(self->rating, "");
    }
    gtk_widget_set_tooltip_text(self->play, NULL);
    set_accessible_name(self);
}

static void opened(gpointer data, RtOpenMap *map, const GError *error)
{
    RtGalleryTile *self = data;
    if (map && self->map && rt_open_map_equal(map, self->map))
        return;
    g_set_object(&self->map, map);
    rt_thumbnail_show(self->thumbnail, map ? rt_open_map_get_pattern(map) : NULL);
    if (map) {
        g_signal_connect_swapped(map, "solved", G_CALLBACK(solved), self);
        rt_open_map_solve(map);
        return;
    }
    gtk_label_set_text(self->par, _("Cannot be read"));
    gtk_label_set_text(self->rating, "");
    g_autofree char *cause = rt_shown_text(error->message);
    gtk_widget_set_tooltip_text(self->play, cause);
    rt_stars_show(self->stars, 0);
    set_accessible_name(self);
}

void rt_gallery_tile_reload(RtGalleryTile *self)
{
    rt_cancel(&self->reading);
    self->reading = g_cancellable_new();
    rt_open_map_new_async(self->store, self->entry, self->reading, opened, self);
}

GtkWidget *rt_gallery_tile_get_button(RtGalleryTile *self)
{
    return self->play;
}

RtGalleryTile *rt_gallery_tile_new(const RtStore *store, const RtMapEntry *entry,
                                   const char *player)
{
    RtGalleryTile *self = g_object_new(RT_TYPE_GALLERY_TILE, NULL);
    self->store = store;
    self->player = player;
    self->entry = rt_map_entry_ref(entry);
    gtk_label_set_text(self->title, entry->label);
    rt_speech_name(self->play, entry->label);
    g_autofree char *more = g_strdup_printf(_("More for %s"), entry->label);
    rt_speech_name(self->more, more);
    rt_gallery_tile_reload(self);
    return self;
}

static void emit_menu(RtGalleryTile *self)
{
    gtk_widget_grab_focus(self->play);
    g_signal_emit(self, menu_signal, 0);
}

static gboolean pressed(RtGalleryTile *self, const GdkEvent *event)
{
    if (!gdk_event_triggers_context_menu(event))
        return GDK_EVENT_PROPAGATE;
    emit_menu(self);
    return GDK_EVENT_STOP;
}

static void rt_gallery_tile_destroy(GtkWidget *widget)
{
    RtGalleryTile *self = RT_GALLERY_TILE(widget);
    rt_cancel(&self->reading);
    g_clear_object(&self->map);
    g_clear_pointer(&self->entry, rt_map_entry_unref);
    GTK_WIDGET_CLASS(rt_gallery_tile_parent_class)->destroy(widget);
}

static void rt_gallery_tile_class_init(RtGalleryTileClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_gallery_tile_destroy;
    menu_signal = g_signal_new("menu", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
    g_type_ensure(RT_TYPE_STARS);
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/gallery-tile.ui");
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, play);
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, more);
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, title);
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, rating);
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, stars);
    gtk_widget_class_bind_template_child(widget_class, RtGalleryTile, par);
}

static void rt_gallery_tile_init(RtGalleryTile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->play, "button-press-event", G_CALLBACK(pressed), self);
    g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(emit_menu), self);
}
