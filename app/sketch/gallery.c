/* Every map in the catalogue. Tiles are filled one after another, so the window opens at once and
 * only one search runs at a time. */
#include "sketch/gallery.h"

#include "model/game/open-map.h"
#include "model/game/profiles.h"
#include "shell/speech.h"
#include "shell/widget-updates.h"
#include "sketch/stars.h"
#include "sketch/thumbnail.h"

#include <glib/gi18n.h>

static guint chosen_signal;

typedef struct {
    GtkWidget *widget;
    RtThumbnail *thumbnail;
    RtStars *stars;
    GtkLabel *par;
} Tile;

struct _RtGallery {
    GtkDialog parent;
    GtkScrolledWindow *scroller;
    GtkFlowBox *flow;

    RtStore *store;
    char player[RT_NAME_SIZE];
    GPtrArray *entries;
    Tile *tiles;
    guint filling; /* the tile whose par is being worked out */
    RtOpenMap *map;
};

G_DEFINE_FINAL_TYPE(RtGallery, rt_gallery, GTK_TYPE_DIALOG)

static void fill_next(RtGallery *self);

static void finish_tile(RtGallery *self)
{
    const Tile *tile = &self->tiles[self->filling];
    const RtMapEntry *entry = self->entries->pdata[self->filling++];
    g_autofree char *name = g_strjoin(", ", entry->title, gtk_label_get_text(tile->par),
                                      rt_stars_get_words(tile->stars), NULL);
    rt_speech_name(tile->widget, name);
    g_clear_object(&self->map);
}

static void solved(RtGallery *self)
{
    const Tile *tile = &self->tiles[self->filling];
    const RtParFigure par = rt_open_map_get_par(self->map);
    if (par.kind == RT_PAR_NONE)
        rt_label_printf(tile->par, ngettext("%u piece", "%u pieces", par.pieces), par.pieces);
    else
        rt_label_printf(tile->par, par.kind == RT_PAR_PROVEN ? _("Par %d") : _("Best known %d"),
                        par.moves);
    const RtHonours honours = rt_open_map_get_honours(self->map, self->player);
    if (honours.non_stop)
        rt_label_printf(tile->par, "%s · %s", gtk_label_get_text(tile->par), _("non-stop"));
    rt_stars_show(tile->stars, honours.stars);
    finish_tile(self);
    fill_next(self);
}

static void fill_next(RtGallery *self)
{
    while (self->filling < self->entries->len) {
        const Tile *tile = &self->tiles[self->filling];
        g_autoptr(GError) error = NULL;
        self->map = rt_open_map_new(self->store, self->entries->pdata[self->filling], NULL, &error);
        if (self->map) {
            rt_thumbnail_show(tile->thumbnail, rt_open_map_get_pattern(self->map));
            g_signal_connect_swapped(self->map, "solved", G_CALLBACK(solved), self);
            rt_open_map_solve(self->map);
            return;
        }
        gtk_label_set_text(tile->par, _("Cannot be read"));
        gtk_widget_set_tooltip_text(tile->widget, error->message);
        finish_tile(self);
    }
}

static Tile add_tile(RtGallery *self, const RtMapEntry *entry)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/rolltrace/gallery-tile.ui");
    const Tile tile = {
        GTK_WIDGET(gtk_builder_get_object(builder, "tile")),
        RT_THUMBNAIL(gtk_builder_get_object(builder, "thumbnail")),
        RT_STARS(gtk_builder_get_object(builder, "stars")),
        GTK_LABEL(gtk_builder_get_object(builder, "par")),
    };
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "title")), entry->title);
    rt_speech_name(tile.widget, entry->title);
    gtk_container_add(GTK_CONTAINER(self->flow), tile.widget);
    return tile;
}

static void activated(RtGallery *self, GtkFlowBoxChild *child)
{
    g_signal_emit(self, chosen_signal, 0,
                  self->entries->pdata[gtk_flow_box_child_get_index(child)]);
    /* Not at once: the flow box goes on using the child after this signal. */
    gtk_window_close(GTK_WINDOW(self));
}

RtGallery *rt_gallery_new(RtSeat *seat, const RtMapEntry *current)
{
    RtGallery *self = g_object_new(RT_TYPE_GALLERY, NULL);
    self->store = rt_seat_get_store(seat);
    g_strlcpy(self->player, rt_seat_get_player(seat), sizeof self->player);
    g_autofree char *title =
        g_strdup_printf(_("Maps, with the stars of %s"), rt_profiles_title(self->player));
    gtk_window_set_title(GTK_WINDOW(self), title);
    self->entries = rt_catalogue_list(self->store);
    self->tiles = g_new(Tile, self->entries->len);
    for (guint i = 0; i < self->entries->len; i++) {
        const RtMapEntry *entry = self->entries->pdata[i];
        self->tiles[i] = add_tile(self, entry);
        if (i == 0 || (current && g_str_equal(current->name, entry->name)))
            gtk_widget_grab_focus(self->tiles[i].widget);
    }
    fill_next(self);
    return self;
}

static void rt_gallery_destroy(GtkWidget *widget)
{
    RtGallery *self = RT_GALLERY(widget);
    g_clear_object(&self->map);
    g_clear_pointer(&self->entries, g_ptr_array_unref);
    g_clear_pointer(&self->tiles, g_free);
    GTK_WIDGET_CLASS(rt_gallery_parent_class)->destroy(widget);
}

static void rt_gallery_class_init(RtGalleryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->destroy = rt_gallery_destroy;
    chosen_signal = g_signal_new("chosen", RT_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(RT_TYPE_STARS);
    g_type_ensure(RT_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/rolltrace/gallery.ui");
    gtk_widget_class_bind_template_child(widget_class, RtGallery, scroller);
    gtk_widget_class_bind_template_child(widget_class, RtGallery, flow);
}

static void rt_gallery_init(RtGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_flow_box_set_vadjustment(self->flow, gtk_scrolled_window_get_vadjustment(self->scroller));
    g_signal_connect_swapped(self->flow, "child-activated", G_CALLBACK(activated), self);
    g_signal_connect(self, "response", G_CALLBACK(gtk_widget_destroy), NULL);
}
