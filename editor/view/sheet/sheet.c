/* The editor's drawing area. It follows the mouse, and redraws what has changed. */
#include "editor/view/sheet/sheet.h"

#include "editor/view/sheet/sheet-painter.h"
#include "editor/view/sheet/viewport.h"

#include <math.h>

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};
enum {
    PRESSED,
    POINTED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

struct _RtSheet {
    GtkDrawingArea parent;
    RtViewport *viewport;
    RtEditing *editing;
    RtSheetContents contents;
    double wheel; /* smooth scrolling that has not yet made a step of zoom */

    RtRect drawn_marquee;
    RtCell drawn_cursor;
    gboolean drawn_findings;
    gboolean drawn_word;
    RtMirror drawn_mirror;
    gboolean hides_picture;
    GdkPixbuf *drawn_picture; /* what `contents.picture` was made from */
    RtPicturePlace drawn_place;

    guint button; /* the mouse button that is held, or 0 */
    RtPosition drag_position;
    RtCell pointer;
    gboolean has_pointer;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(RtSheet, rt_sheet, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static void lay_out(RtSheet *self)
{
    if (self->editing)
        rt_viewport_lay_out(self->viewport, rt_document_get_sheet(self->editing->document));
}

static void redraw_cells(RtSheet *self, RtRect cells)
{
    const RtPainter painter = rt_viewport_get_painter(self->viewport);
    const GdkRectangle pixels = rt_painter_pixels(&painter, cells);
    if (rt_rect_area(cells))
        gtk_widget_queue_draw_area(GTK_WIDGET(self), pixels.x, pixels.y, pixels.width,
                                   pixels.height);
}

/* The Text tool's preview and the mirror lines can be anywhere, so they need a full redraw. */
static void update_overlays(RtSheet *self)
{
    const RtEditing *editing = self->editing;
    const gboolean word = editing->tool->uses_text && editing->word;
    if (word || self->drawn_word || editing->mirror != self->drawn_mirror)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->drawn_word = word;
    self->drawn_mirror = editing->mirror;
}

static void update_picture(RtSheet *self)
{
    GdkPixbuf *picture = self->hides_picture ? NULL : self->editing->picture;
    const RtPicturePlace place = rt_editing_get_picture_place(self->editing);
    const gboolean replaced = g_set_object(&self->drawn_picture, picture);
    if (replaced) {
        cairo_surface_destroy(self->contents.picture);
        self->contents.picture = picture ? gdk_cairo_surface_create_from_pixbuf(
                                               picture, 1, gtk_widget_get_window(GTK_WIDGET(self)))
                                         : NULL;
    }
    if (replaced ||
        (picture && hypot(place.x - self->drawn_place.x, place.y - self->drawn_place.y) > 0))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->drawn_place = place;
}

void rt_sheet_set_show_picture(RtSheet *self, gboolean show)
{
    self->hides_picture = !show;
    update_picture(self);
}

void rt_sheet_update(RtSheet *self, RtRect cells)
{
    update_picture(self);
    update_overlays(self);
    const RtRect sheet = rt_document_get_sheet(self->editing->document);
    const RtRect laid_out = rt_viewport_get_sheet(self->viewport);
    const RtRect marquee = rt_editing_get_marquee(self->editing);
    if (memcmp(&sheet, &laid_out, sizeof sheet) != 0)
        lay_out(self);
    if (memcmp(&marquee, &self->drawn_marquee, sizeof marquee) != 0)
        redraw_cells(self, rt_rect_union(marquee, self->drawn_marquee));
    redraw_cells(self, cells);
    redraw_cells(self, rt_rect_spanning(self->drawn_cursor, self->drawn_cursor));
    self->drawn_cursor = self->editing->cursor;
    self->drawn_marquee = marquee;
    redraw_cells(self, rt_rect_spanning(self->drawn_cursor, self->drawn_cursor));
}

void rt_sheet_update_check(RtSheet *self)
{
    const RtCheck *check = self->contents.check;
    const gboolean findings = check->strays || (self->contents.show_route && check->par);
    if (findings || self->drawn_findings)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->drawn_findings = findings;
}

void rt_sheet_set_heading(RtSheet *self, RtMove heading)
{
    self->contents.heading = heading;
    rt_sheet_update(self, (RtRect){0});
}

void rt_sheet_set_show_route(RtSheet *self, gboolean show)
{
    self->contents.show_route = show;
    rt_sheet_update_check(self);
}

void rt_sheet_follow_cursor(RtSheet *self)
{
    rt_viewport_reveal(self->viewport, self->editing->cursor);
    self->has_pointer = FALSE;
}

void rt_sheet_zoom_in(RtSheet *self)
{
    rt_viewport_zoom_about_cell(self->viewport, TRUE, self->editing->cursor);
}

void rt_sheet_zoom_out(RtSheet *self)
{
    rt_viewport_zoom_about_cell(self->viewport, FALSE, self->editing->cursor);
}

void rt_sheet_zoom_to_fit(RtSheet *self)
{
    rt_viewport_fit(self->viewport, rt_document_get_sheet(self->editing->document));
}

RtCell rt_sheet_get_aim(RtSheet *self)
{
    if (self->has_pointer && rt_rect_contains(rt_viewport_get_sheet(self->viewport), self->pointer))
        return self->pointer;
    return self->editing->cursor;
}

static void point_at(RtSheet *self, double x, double y)
{
    const RtPainter painter = rt_viewport_get_painter(self->viewport);
    self->pointer = rt_painter_cell_at(&painter, x, y);
    self->has_pointer = TRUE;
}

static gboolean rt_sheet_button_press(GtkWidget *widget, GdkEventButton *event)
{
    RtSheet *self = RT_SHEET(widget);
    if (event->type != GDK_BUTTON_PRESS || self->button || event->button > GDK_BUTTON_SECONDARY)
        return GDK_EVENT_STOP;
    self->button = event->button;
    self->drag_position = (RtPosition){event->x, event->y};
    point_at(self, event->x, event->y);
    if (self->button == GDK_BUTTON_MIDDLE)
        return GDK_EVENT_STOP;

    g_signal_emit(self, signals[PRESSED], 0);
    if (rt_rect_contains(rt_viewport_get_sheet(self->viewport), self->pointer) ||
        self->editing->tool->kind == RT_TOOL_SELECT) {
        rt_editing_move(self->editing, self->pointer);
        rt_editing_press(self->editing, self->button == GDK_BUTTON_SECONDARY);
    }
    g_signal_emit(self, signals[POINTED], 0);
    return GDK_EVENT_STOP;
}

static void drag(RtSheet *self, gboolean evenly)
{
    if (self->button && self->editing->active)
        (evenly ? rt_editing_move_evenly : rt_editing_move)(self->editing, self->pointer);
}

/* Shift takes effect at once, even if the mouse is still. */
static gboolean rt_sheet_key(GtkWidget *widget, GdkEventKey *event)
{
    if (event->keyval == GDK_KEY_Shift_L || event->keyval == GDK_KEY_Shift_R)
        drag(RT_SHEET(widget), event->type == GDK_KEY_PRESS);
    return GDK_EVENT_PROPAGATE;
}

static gboolean rt_sheet_motion(GtkWidget *widget, GdkEventMotion *event)
{
    RtSheet *self = RT_SHEET(widget);
    const RtCell before = self->pointer;
    /* A menu or a dialog may have taken the button's release event. */
    if (!(event->state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)))
        self->button = 0;
    if (self->button == GDK_BUTTON_MIDDLE) {
        rt_viewport_pan(self->viewport, self->drag_position, (RtPosition){event->x, event->y});
        self->drag_position = (RtPosition){event->x, event->y};
    }
    point_at(self, event->x, event->y);
    if (rt_cell_equal(before, self->pointer))
        return GDK_EVENT_STOP;
    drag(self, (event->state & GDK_SHIFT_MASK) != 0);
    update_overlays(self);
    g_signal_emit(self, signals[POINTED], 0);
    return GDK_EVENT_STOP;
}

static gboolean rt_sheet_button_release(GtkWidget *widget, GdkEventButton *event)
{
    RtSheet *self = RT_SHEET(widget);
    if (event->button != self->button)
        return GDK_EVENT_STOP;
    if (self->button != GDK_BUTTON_MIDDLE)
        rt_editing_release(self->editing);
    self->button = 0;
    g_signal_emit(self, signals[POINTED], 0);
    return GDK_EVENT_STOP;
}

static gboolean rt_sheet_leave(GtkWidget *widget, G_GNUC_UNUSED GdkEventCrossing *event)
{
    RT_SHEET(widget)->has_pointer = FALSE;
    update_overlays(RT_SHEET(widget));
    g_signal_emit(widget, signals[POINTED], 0);
    return GDK_EVENT_PROPAGATE;
}

static gboolean rt_sheet_scroll(GtkWidget *widget, GdkEventScroll *event)
{
    RtSheet *self = RT_SHEET(widget);
    if (!(event->state & GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;
    self->wheel += event->direction == GDK_SCROLL_SMOOTH ? event->delta_y
                                                         : (event->direction == GDK_SCROLL_DOWN) -
                                                               (event->direction == GDK_SCROLL_UP);
    if (fabs(self->wheel) >= 1) {
        rt_viewport_zoom_about(self->viewport, self->wheel < 0, (RtPosition){event->x, event->y});
        self->wheel = 0;
    }
    return GDK_EVENT_STOP;
}

static gboolean rt_sheet_draw(GtkWidget *widget, cairo_t *cr)
{
    RtSheet *self = RT_SHEET(widget);
    const RtPainter painter = rt_viewport_get_painter(self->viewport);
    self->contents.aim = rt_sheet_get_aim(self);
    rt_sheet_paint(&painter, cr, widget, &self->contents);
    return GDK_EVENT_PROPAGATE;
}

static void rt_sheet_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    const gboolean resized = allocation->width != gtk_widget_get_allocated_width(widget) ||
                             allocation->height != gtk_widget_get_allocated_height(widget);
    GTK_WIDGET_CLASS(rt_sheet_parent_class)->size_allocate(widget, allocation);
    if (resized)
        lay_out(RT_SHEET(widget));
}

/* A fast curve is made of many small moves, and by default GDK keeps only one in each frame. */
static void rt_sheet_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rt_sheet_parent_class)->realize(widget);
    gdk_window_set_event_compression(gtk_widget_get_window(widget), FALSE);
}

void rt_sheet_attach(RtSheet *self, RtEditing *editing, const RtCheck *check)
{
    self->editing = editing;
    self->contents = (RtSheetContents){editing, check, .heading = RT_MOVE_NONE};
    lay_out(self);
}

static GtkOrientation axis_of(guint property)
{
    return property == PROP_HADJUSTMENT ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

static void rt_sheet_set_property(GObject *object, guint id, const GValue *value,
                                  G_GNUC_UNUSED GParamSpec *spec)
{
    if (id <= PROP_VADJUSTMENT && g_value_get_object(value))
        rt_viewport_set_adjustment(RT_SHEET(object)->viewport, axis_of(id),
                                   g_value_get_object(value));
}

static void rt_sheet_get_property(GObject *object, guint id, GValue *value,
                                  G_GNUC_UNUSED GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
    else
        g_value_set_object(value,
                           rt_viewport_get_adjustment(RT_SHEET(object)->viewport, axis_of(id)));
}

static void rt_sheet_finalize(GObject *object)
{
    rt_viewport_free(RT_SHEET(object)->viewport);
    g_clear_object(&RT_SHEET(object)->drawn_picture);
    cairo_surface_destroy(RT_SHEET(object)->contents.picture);
    G_OBJECT_CLASS(rt_sheet_parent_class)->finalize(object);
}

static void rt_sheet_class_init(RtSheetClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = rt_sheet_set_property;
    object_class->get_property = rt_sheet_get_property;
    object_class->finalize = rt_sheet_finalize;
    widget_class->draw = rt_sheet_draw;
    widget_class->realize = rt_sheet_realize;
    widget_class->size_allocate = rt_sheet_size_allocate;
    widget_class->button_press_event = rt_sheet_button_press;
    widget_class->button_release_event = rt_sheet_button_release;
    widget_class->motion_notify_event = rt_sheet_motion;
    widget_class->key_press_event = widget_class->key_release_event = rt_sheet_key;
    widget_class->leave_notify_event = rt_sheet_leave;
    widget_class->scroll_event = rt_sheet_scroll;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    signals[PRESSED] = g_signal_new("pressed", RT_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[POINTED] = g_signal_new("pointed", RT_TYPE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void rt_sheet_init(RtSheet *self)
{
    self->viewport = rt_viewport_new(GTK_WIDGET(self));
    gtk_widget_set_can_focus(GTK_WIDGET(self), TRUE);
    gtk_widget_add_events(GTK_WIDGET(self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                                GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
}
