/* The import dialog's picture, which is cropped and picked from by mouse or by keys. Both move one
 * pointer, and a crop is the rectangle from an anchor to that pointer. */
#include "editor/view/files/picture-view.h"

#include "editor/model/cells/mask.h"
#include "editor/model/image/pixels.h"
#include "input/keys.h"
#include "look/theme.h"
#include "sound/speech.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    SHOWN_SIDE = 640,
    /* These divide the image's longer side. */
    KEY_STEPS = 30,
    REACH_PARTS = 12,
    LEAST_CROP_PARTS = 40,
};

enum {
    CROPPED,
    PICKED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtPictureView {
    GtkDrawingArea parent;
    GdkPixbuf *shown;
    RtRect image; /* this and all that follows is in the pixels of the full image */
    RtParts *parts;
    RtRect crop;
    RtCell pointer;
    RtCell anchor;
    gboolean stretching; /* a mouse button or Shift has been held since the pointer left `anchor` */
    gboolean by_keys;
};

G_DEFINE_FINAL_TYPE(RtPictureView, rt_picture_view, GTK_TYPE_DRAWING_AREA)

/* Returns the matrix from the image's pixels to the widget's. */
static cairo_matrix_t matrix_of(RtPictureView *self)
{
    const double width = gtk_widget_get_allocated_width(GTK_WIDGET(self));
    const double height = gtk_widget_get_allocated_height(GTK_WIDGET(self));
    const double scale = fmin(width / self->image.width, height / self->image.height);
    return (cairo_matrix_t){scale,
                            0,
                            0,
                            scale,
                            (width - self->image.width * scale) / 2,
                            (height - self->image.height * scale) / 2};
}

static const RtPart *pointed_part(RtPictureView *self)
{
    return self->parts ? rt_parts_find(self->parts, self->pointer,
                                       rt_rect_longer_side(self->image) / REACH_PARTS)
                       : NULL;
}

/* Returns the crop being stretched, which is empty until it is large enough to be meant. */
static RtRect stretched_crop(RtPictureView *self)
{
    const RtRect rect = rt_rect_spanning(self->anchor, self->pointer);
    return self->stretching && MIN(rect.width, rect.height) >
                                   MAX(rt_rect_longer_side(self->image) / LEAST_CROP_PARTS, 1)
               ? rect
               : (RtRect){0};
}

static void add_rect(cairo_t *cr, RtRect rect)
{
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
}

static void paint_marks(cairo_t *cr, const RtParts *parts, RtMark which)
{
    const RtRect rect = parts->marks->rect;
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, rect.width, rect.height);
    guint8 *row = cairo_image_surface_get_data(mask);
    const guint8 *mark = parts->marks->cells;
    for (int y = 0; y < rect.height; y++, row += cairo_image_surface_get_stride(mask))
        for (int x = 0; x < rect.width; x++)
            row[x] = *mark++ == which ? G_MAXUINT8 : 0;
    cairo_surface_mark_dirty(mask);
    cairo_save(cr);
    cairo_scale(cr, parts->factor, parts->factor);
    cairo_mask_surface(cr, mask, rect.x, rect.y);
    cairo_restore(cr);
    cairo_surface_destroy(mask);
}

/* A dark line on a light one shows on any picture. */
static void stroke_visibly(cairo_t *cr, double pixel)
{
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 3.5 * pixel);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_set_line_width(cr, 1.5 * pixel);
    cairo_stroke(cr);
}

static void paint_pointer(RtPictureView *self, cairo_t *cr, double pixel)
{
    const gboolean has_cross = self->by_keys && gtk_widget_has_focus(GTK_WIDGET(self));
    const gboolean hovered =
        !self->by_keys && gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_PRELIGHT;
    const RtPart *part = (has_cross || hovered) && !self->stretching ? pointed_part(self) : NULL;
    if (has_cross) {
        cairo_move_to(cr, self->pointer.x - 9 * pixel, self->pointer.y);
        cairo_rel_line_to(cr, 18 * pixel, 0);
        cairo_move_to(cr, self->pointer.x, self->pointer.y - 9 * pixel);
        cairo_rel_line_to(cr, 0, 18 * pixel);
        stroke_visibly(cr, pixel);
    }
    if (part) {
        cairo_set_dash(cr, (double[]){5 * pixel}, 1, 0);
        add_rect(cr, rt_rect_grow(part->box, (int)(3 * pixel)));
        stroke_visibly(cr, pixel);
    }
}

/* The background is grey, so that both black and white lines show against it. */
static gboolean rt_picture_view_draw(GtkWidget *widget, cairo_t *cr)
{
    RtPictureView *self = RT_PICTURE_VIEW(widget);
    const cairo_matrix_t matrix = matrix_of(self);
    const double shrinking = (double)self->image.width / gdk_pixbuf_get_width(self->shown);
    cairo_transform(cr, &matrix);
    add_rect(cr, self->image);
    cairo_clip(cr);
    cairo_set_source_rgb(cr, 0.68, 0.68, 0.68);
    cairo_paint(cr);
    cairo_save(cr);
    cairo_scale(cr, shrinking, (double)self->image.height / gdk_pixbuf_get_height(self->shown));
    gdk_cairo_set_source_pixbuf(cr, self->shown, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             matrix.xx * shrinking > 3 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_paint(cr);
    cairo_restore(cr);
    if (self->parts) {
        rt_look_use_faded(rt_theme_look(), cr, RT_COLOR_ACCENT, 0.75);
        paint_marks(cr, self->parts, RT_MARK_KEPT);
        cairo_set_source_rgba(cr, 1, 0.78, 0.78, 0.9);
        paint_marks(cr, self->parts, RT_MARK_DROPPED);
    }
    const RtRect crop = rt_rect_area(stretched_crop(self)) ? stretched_crop(self) : self->crop;
    if (rt_rect_area(crop)) {
        add_rect(cr, self->image);
        add_rect(cr, crop);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_source_rgba(cr, 0, 0, 0, 0.55);
        cairo_fill(cr);
        add_rect(cr, crop);
        stroke_visibly(cr, 1 / matrix.xx);
    }
    paint_pointer(self, cr, 1 / matrix.xx);
    return GDK_EVENT_PROPAGATE;
}

static void move_pointer(RtPictureView *self, RtCell pixel, gboolean by_keys)
{
    self->pointer = rt_rect_clamp(self->image, pixel);
    self->by_keys = by_keys;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_mouse(RtPictureView *self, double x, double y)
{
    const cairo_matrix_t matrix = matrix_of(self);
    move_pointer(self,
                 (RtCell){(int)((x - matrix.x0) / matrix.xx), (int)((y - matrix.y0) / matrix.yy)},
                 FALSE);
}

static gboolean apply_crop(RtPictureView *self)
{
    if (!rt_rect_area(stretched_crop(self)))
        return FALSE;
    self->crop = stretched_crop(self);
    g_signal_emit(self, signals[CROPPED], 0);
    return TRUE;
}

static void pick(RtPictureView *self)
{
    const RtPart *part = pointed_part(self);
    if (!part)
        return;
    rt_speech_say(self, part->kept ? _("Part dropped.") : _("Part brought back."));
    g_signal_emit(self, signals[PICKED], 0, part);
}

static gboolean rt_picture_view_button(GtkWidget *widget, GdkEventButton *event)
{
    RtPictureView *self = RT_PICTURE_VIEW(widget);
    if (event->button != GDK_BUTTON_PRIMARY)
        return GDK_EVENT_PROPAGATE;
    follow_mouse(self, event->x, event->y);
    if (event->type == GDK_BUTTON_PRESS)
        self->anchor = self->pointer;
    else if (event->type == GDK_BUTTON_RELEASE && self->stretching && !apply_crop(self))
        pick(self);
    self->stretching = event->type != GDK_BUTTON_RELEASE;
    return GDK_EVENT_STOP;
}

static gboolean rt_picture_view_motion(GtkWidget *widget, GdkEventMotion *event)
{
    RT_PICTURE_VIEW(widget)->stretching &= (event->state & GDK_BUTTON1_MASK) != 0;
    follow_mouse(RT_PICTURE_VIEW(widget), event->x, event->y);
    return GDK_EVENT_STOP;
}

static gboolean rt_picture_view_crossing(GtkWidget *widget, GdkEventCrossing *event)
{
    if (event->type == GDK_ENTER_NOTIFY)
        gtk_widget_set_state_flags(widget, GTK_STATE_FLAG_PRELIGHT, FALSE);
    else
        gtk_widget_unset_state_flags(widget, GTK_STATE_FLAG_PRELIGHT);
    gtk_widget_queue_draw(widget);
    return GDK_EVENT_PROPAGATE;
}

static void say_place(RtPictureView *self)
{
    const RtPart *part = self->stretching ? NULL : pointed_part(self);
    g_autofree char *words = g_strdup_printf(_("%d %% across, %d %% down. %s"),
                                             100 * self->pointer.x / self->image.width,
                                             100 * self->pointer.y / self->image.height,
                                             !part        ? ""
                                             : part->kept ? _("A part that is traced.")
                                                          : _("A part that is dropped."));
    rt_speech_say(self, words);
}

static gboolean rt_picture_view_key_press(GtkWidget *widget, GdkEventKey *event)
{
    static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    RtPictureView *self = RT_PICTURE_VIEW(widget);
    const RtKey key = rt_keys_read(GTK_WINDOW(gtk_widget_get_toplevel(widget)), event);
    if (key.keyval == GDK_KEY_space) {
        self->stretching = FALSE;
        if (!key.repeat)
            pick(self);
        return GDK_EVENT_STOP;
    }
    for (RtMove move = 0; move < RT_MOVE_NONE; move++) {
        if (key.keyval != arrows[move])
            continue;
        const int step = MAX(rt_rect_longer_side(self->image) / KEY_STEPS, 1);
        const RtCell way = rt_cell_step((RtCell){0, 0}, move);
        self->anchor = self->stretching ? self->anchor : self->pointer;
        self->stretching = (key.modifiers & GDK_SHIFT_MASK) != 0;
        move_pointer(self, (RtCell){self->pointer.x + way.x * step, self->pointer.y + way.y * step},
                     TRUE);
        apply_crop(self);
        say_place(self);
        return GDK_EVENT_STOP;
    }
    return GTK_WIDGET_CLASS(rt_picture_view_parent_class)->key_press_event(widget, event);
}

static void focus_changed(RtPictureView *self)
{
    self->stretching = FALSE;
    move_pointer(self, self->pointer, TRUE);
}

void rt_picture_view_set_image(RtPictureView *self, const GdkPixbuf *image)
{
    self->image = (RtRect){0, 0, gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)};
    self->pointer = (RtCell){self->image.width / 2, self->image.height / 2};
    self->shown = rt_pixels_new_shrunk(image, SHOWN_SIDE);
}

void rt_picture_view_set_parts(RtPictureView *self, RtParts *parts)
{
    g_autoptr(RtParts) old = self->parts;
    self->parts = parts ? rt_parts_ref(parts) : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

RtRect rt_picture_view_get_crop(RtPictureView *self)
{
    return self->crop;
}

void rt_picture_view_clear_crop(RtPictureView *self)
{
    self->crop = (RtRect){0};
    self->stretching = FALSE;
    g_signal_emit(self, signals[CROPPED], 0);
}

static void rt_picture_view_finalize(GObject *object)
{
    g_clear_object(&RT_PICTURE_VIEW(object)->shown);
    g_clear_pointer(&RT_PICTURE_VIEW(object)->parts, rt_parts_unref);
    G_OBJECT_CLASS(rt_picture_view_parent_class)->finalize(object);
}

static void rt_picture_view_class_init(RtPictureViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_picture_view_finalize;
    widget_class->draw = rt_picture_view_draw;
    widget_class->button_press_event = widget_class->button_release_event = rt_picture_view_button;
    widget_class->enter_notify_event = widget_class->leave_notify_event = rt_picture_view_crossing;
    widget_class->motion_notify_event = rt_picture_view_motion;
    widget_class->key_press_event = rt_picture_view_key_press;
    signals[CROPPED] = g_signal_new("cropped", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[PICKED] = g_signal_new("picked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void rt_picture_view_init(RtPictureView *self)
{
    gtk_widget_set_can_focus(GTK_WIDGET(self), TRUE);
    gtk_widget_add_events(GTK_WIDGET(self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_ENTER_NOTIFY_MASK |
                                                GDK_LEAVE_NOTIFY_MASK);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(focus_changed), NULL);
}
