/* A small picture of a map. */
#include "board/thumbnail.h"

#include "board/board-painter.h"
#include "look/theme.h"
#include "look/zoom.h"

enum {
    LARGEST_CELL = 20
};

struct _RtThumbnail {
    GtkDrawingArea parent;
    RtPattern *pattern;
    RtGrid *marked; /* or NULL */
};

G_DEFINE_FINAL_TYPE(RtThumbnail, rt_thumbnail, GTK_TYPE_DRAWING_AREA)

static gboolean rt_thumbnail_draw(GtkWidget *widget, cairo_t *cr)
{
    const RtPattern *pattern = RT_THUMBNAIL(widget)->pattern;
    const int width = gtk_widget_get_allocated_width(widget);
    const int height = gtk_widget_get_allocated_height(widget);
    gtk_render_background(gtk_widget_get_style_context(widget), cr, 0, 0, width, height);
    if (pattern) {
        const RtPainter painter =
            rt_painter_fit(rt_theme_look(), rt_rect_grow(pattern->grid->rect, 1), width, height,
                           LARGEST_CELL * rt_zoom_of(widget));
        rt_painter_pattern(&painter, cr, pattern->grid);
        if (RT_THUMBNAIL(widget)->marked)
            rt_painter_squares(&painter, cr, RT_THUMBNAIL(widget)->marked, RT_COLOR_MISS);
        rt_painter_start(&painter, cr, pattern->start);
    }
    return GDK_EVENT_PROPAGATE;
}

void rt_thumbnail_show(RtThumbnail *self, const RtPattern *pattern)
{
    g_autoptr(RtPattern) old = self->pattern;
    self->pattern = pattern ? rt_pattern_ref(pattern) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void rt_thumbnail_mark(RtThumbnail *self, const RtGrid *cells)
{
    g_free(self->marked);
    self->marked = cells ? rt_grid_crop(cells, cells->rect) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void rt_thumbnail_finalize(GObject *object)
{
    g_free(RT_THUMBNAIL(object)->marked);
    g_clear_pointer(&RT_THUMBNAIL(object)->pattern, rt_pattern_unref);
    G_OBJECT_CLASS(rt_thumbnail_parent_class)->finalize(object);
}

static void rt_thumbnail_class_init(RtThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_thumbnail_finalize;
    GTK_WIDGET_CLASS(klass)->draw = rt_thumbnail_draw;
}

static void rt_thumbnail_init(RtThumbnail *self)
{
    atk_object_set_role(gtk_widget_get_accessible(GTK_WIDGET(self)), ATK_ROLE_FILLER);
}
