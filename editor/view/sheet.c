/* The drawing sheet: zooming, panning and the mouse. */
#include "editor/view/sheet.h"

#include "editor/view/sheet-painter.h"
#include "shell/theme.h"
#include "shell/zoom.h"

#include <math.h>

enum {
    MARGIN = 14,
    LARGEST_FITTED = 40
};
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

static const double zooms[] = {1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 26, 32, 42, 54, 70};

struct _RtSheet {
    GtkDrawingArea parent;
    GtkAdjustment *scroll[2]; /* across, down */
    RtEditing *editing;
    RtSheetContents contents;
    double cell;
    gboolean fitted; /* the zoom follows the window's size */
    double wheel;    /* smooth scrolling that has not yet made a step of zoom */

    RtRect drawn_sheet;
    RtRect drawn_marquee;
    RtCell drawn_cursor;
    gboolean drawn_findings;
    gboolean drawn_word;
    RtMirror drawn_mirror;

    guint button; /* held, or 0 */
    RtSpot grip;
    RtCell pointer;
    gboolean pointing;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(RtSheet, rt_sheet, GTK_TYPE_DRAWING_AREA,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static double room(RtSheet *self, int axis)
{
    return axis ? gtk_widget_get_allocated_height(GTK_WIDGET(self))
                : gtk_widget_get_allocated_width(GTK_WIDGET(self));
}

static double extent(const RtSheet *self, int axis)
{
    return (axis ? self->drawn_sheet.height : self->drawn_sheet.width) * self->cell + 2 * MARGIN;
}

static double origin(RtSheet *self, int axis)
{
    return round(MARGIN + fmax(0, (room(self, axis) - extent(self, axis)) / 2) -
                 gtk_adjustment_get_value(self->scroll[axis]));
}

static RtPainter painter_of(RtSheet *self)
{
    return (RtPainter){rt_theme_look(), self->cell, origin(self, 0), origin(self, 1)};
}

static void lay_out(RtSheet *self)
{
    if (!self->editing || !self->scroll[0] || !self->scroll[1] || room(self, 0) <= 1)
        return;
    self->drawn_sheet = rt_document_get_sheet(self->editing->document);
    if (self->fitted)
        self->cell = rt_painter_fit(rt_theme_look(), self->drawn_sheet, room(self, 0) - 2 * MARGIN,
                                    room(self, 1) - 2 * MARGIN, LARGEST_FITTED * rt_zoom_of(self))
                         .cell;
    for (int axis = 0; axis < 2; axis++) {
        const double page = room(self, axis);
        gtk_adjustment_configure(self->scroll[axis], gtk_adjustment_get_value(self->scroll[axis]),
                                 0, fmax(floor(extent(self, axis)), page), page / 10, page * 0.9,
                                 page);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void damage(RtSheet *self, RtRect cells)
{
    const RtPainter painter = painter_of(self);
    const GdkRectangle pixels = rt_painter_pixels(&painter, cells);
    if (rt_rect_area(cells))
        gtk_widget_queue_draw_area(GTK_WIDGET(self), pixels.x, pixels.y, pixels.width,
                                   pixels.height);
}

/* The word goes with the pointer or the cursor, and its mirror images all over the sheet. */
static void update_guides(RtSheet *self)
{
    const RtEditing *editing = self->editing;
    const gboolean word = editing->tool->writes && editing->word;
    if (word || self->drawn_word || editing->mirror != self->drawn_mirror)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->drawn_word = word;
    self->drawn_mirror = editing->mirror;
}

void rt_sheet_update(RtSheet *self, RtRect cells)
{
    update_guides(self);
    const RtRect sheet = rt_document_get_sheet(self->editing->document);
    const RtRect marquee = rt_editing_get_marquee(self->editing);
    if (memcmp(&sheet, &self->drawn_sheet, sizeof sheet) != 0)
        lay_out(self);
    if (memcmp(&marquee, &self->drawn_marquee, sizeof marquee) != 0)
        damage(self, rt_rect_union(marquee, self->drawn_marquee));
    damage(self, cells);
    damage(self, rt_rect_spanning(self->drawn_cursor, self->drawn_cursor));
    self->drawn_cursor = self->editing->cursor;
    self->drawn_marquee = marquee;
    damage(self, rt_rect_spanning(self->drawn_cursor, self->drawn_cursor));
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

void rt_sheet_reveal_cursor(RtSheet *self)
{
    for (int axis = 0; axis < 2; axis++) {
        const int at = axis ? self->editing->cursor.y : self->editing->cursor.x;
        gtk_adjustment_clamp_page(self->scroll[axis], (at - 2) * self->cell,
                                  (at + 3) * self->cell + 2 * MARGIN);
    }
}

/* Zooms a step, keeping the sheet where it is under one point of the widget. */
static void zoom_about(RtSheet *self, gboolean in, RtSpot point)
{
    double cell = self->cell;
    for (gsize i = 0; i < G_N_ELEMENTS(zooms); i++)
        if (in ? zooms[i] > self->cell && cell == self->cell : zooms[i] < self->cell)
            cell = zooms[i];
    const double pixels[] = {point.x, point.y};
    const double cells[] = {(point.x - origin(self, 0)) / self->cell,
                            (point.y - origin(self, 1)) / self->cell};
    self->cell = cell;
    self->fitted = FALSE;
    lay_out(self);
    for (int axis = 0; axis < 2; axis++)
        gtk_adjustment_set_value(self->scroll[axis], MARGIN + cells[axis] * cell - pixels[axis]);
}

static void zoom_about_cursor(RtSheet *self, gboolean in)
{
    const RtPainter painter = painter_of(self);
    const RtSpot cursor = rt_painter_centre(&painter, rt_spot(self->editing->cursor));
    zoom_about(self, in,
               (RtSpot){CLAMP(cursor.x, 0, room(self, 0)), CLAMP(cursor.y, 0, room(self, 1))});
}

void rt_sheet_zoom_in(RtSheet *self)
{
    zoom_about_cursor(self, TRUE);
}

void rt_sheet_zoom_out(RtSheet *self)
{
    zoom_about_cursor(self, FALSE);
}

void rt_sheet_zoom_to_fit(RtSheet *self)
{
    self->fitted = TRUE;
    lay_out(self);
}

void rt_sheet_forget_pointer(RtSheet *self)
{
    self->pointing = FALSE;
}

gboolean rt_sheet_get_pointer(RtSheet *self, RtCell *cell)
{
    *cell = self->pointer;
    return self->pointing && rt_rect_contains(self->drawn_sheet, self->pointer);
}

static void point_at(RtSheet *self, double x, double y)
{
    const RtPainter painter = painter_of(self);
    self->pointer = rt_painter_cell_at(&painter, x, y);
    self->pointing = TRUE;
}

static gboolean rt_sheet_button_press(GtkWidget *widget, GdkEventButton *event)
{
    RtSheet *self = RT_SHEET(widget);
    if (event->type != GDK_BUTTON_PRESS || self->button || event->button > GDK_BUTTON_SECONDARY)
        return GDK_EVENT_STOP;
    self->button = event->button;
    self->grip = (RtSpot){event->x, event->y};
    point_at(self, event->x, event->y);
    if (self->button == GDK_BUTTON_MIDDLE)
        return GDK_EVENT_STOP;

    g_signal_emit(self, signals[PRESSED], 0);
    if (rt_rect_contains(self->drawn_sheet, self->pointer) ||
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
    /* A release can be lost to a menu or a dialog. */
    if (!(event->state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)))
        self->button = 0;
    if (self->button == GDK_BUTTON_MIDDLE) {
        gtk_adjustment_set_value(self->scroll[0], gtk_adjustment_get_value(self->scroll[0]) +
                                                      self->grip.x - event->x);
        gtk_adjustment_set_value(self->scroll[1], gtk_adjustment_get_value(self->scroll[1]) +
                                                      self->grip.y - event->y);
        self->grip = (RtSpot){event->x, event->y};
    }
    point_at(self, event->x, event->y);
    if (rt_cell_equal(before, self->pointer))
        return GDK_EVENT_STOP;
    drag(self, (event->state & GDK_SHIFT_MASK) != 0);
    update_guides(self);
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
    RT_SHEET(widget)->pointing = FALSE;
    update_guides(RT_SHEET(widget));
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
        zoom_about(self, self->wheel < 0, (RtSpot){event->x, event->y});
        self->wheel = 0;
    }
    return GDK_EVENT_STOP;
}

static gboolean rt_sheet_draw(GtkWidget *widget, cairo_t *cr)
{
    RtSheet *self = RT_SHEET(widget);
    const RtPainter painter = painter_of(self);
    if (!rt_sheet_get_pointer(self, &self->contents.aim))
        self->contents.aim = self->editing->cursor;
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

/* A fast curve is made of many small moves, and GDK would keep only one a frame. */
static void rt_sheet_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rt_sheet_parent_class)->realize(widget);
    gdk_window_set_event_compression(gtk_widget_get_window(widget), FALSE);
}

void rt_sheet_attach(RtSheet *self, RtEditing *editing, const RtCheck *check)
{
    self->editing = editing;
    self->contents = (RtSheetContents){editing, check, FALSE, RT_MOVE_NONE, {0}};
    lay_out(self);
}

static void rt_sheet_set_property(GObject *object, guint id, const GValue *value,
                                  G_GNUC_UNUSED GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT || !g_value_get_object(value))
        return;
    GtkAdjustment **scroll = &RT_SHEET(object)->scroll[id - PROP_HADJUSTMENT];
    g_set_object(scroll, g_value_get_object(value));
    g_signal_connect_object(*scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), object,
                            G_CONNECT_SWAPPED);
}

static void rt_sheet_get_property(GObject *object, guint id, GValue *value,
                                  G_GNUC_UNUSED GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
    else
        g_value_set_object(value, RT_SHEET(object)->scroll[id - PROP_HADJUSTMENT]);
}

static void rt_sheet_finalize(GObject *object)
{
    g_clear_object(&RT_SHEET(object)->scroll[0]);
    g_clear_object(&RT_SHEET(object)->scroll[1]);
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
    self->fitted = TRUE;
    self->cell = 1;
    gtk_widget_set_can_focus(GTK_WIDGET(self), TRUE);
    gtk_widget_add_events(GTK_WIDGET(self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                                GDK_POINTER_MOTION_MASK | GDK_LEAVE_NOTIFY_MASK |
                                                GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
}
