/* The widget that shows a run. It paints the run once into an off-screen surface, the backdrop. A
 * step repaints only the cells that it changes, so it costs the same on any map. */
#include "board/board.h"

#include "look/theme.h"
#include "look/zoom.h"
#include "model/run/grace.h"

#include <math.h>

enum {
    SMALLEST_CELL = 14,  /* with smaller cells, the board's margins are cropped */
    SMALLEST_FRAMED = 6, /* with smaller cells even then, the view follows the cursor */
    FOLLOWING_CELL = 16,
    LARGEST_CELL = 56,
    BACKDROP_MARGIN = 256,
    GLIDE_US = 70000,
    HINT_MOVES = 8,
    OTHER_WAY_MOVES = 5,
    LEAST_REACH = 10, /* pixels around the cursor that count as on it */
};

typedef enum {
    WHOLE,    /* the whole board, with its margins */
    FRAMED,   /* the pattern alone */
    FOLLOWING /* the part around the cursor */
} View;

static guint glided_signal;
static guint pressed_signal;

/* The movement of the cursor or the ghost from one cell to the next. */
typedef struct {
    RtCell from;
    RtCell to;
    double share; /* 0 to 1 */
    gint64 began;
} Glide;

struct _RtBoard {
    GtkDrawingArea parent;
    const RtRun *run;
    gboolean whole;
    RtMarkers markers;
    RtPainter painter;
    View view;

    cairo_surface_t *backdrop;
    GdkRectangle backdrop_area; /* in pixels from the corner of cell (0, 0) */

    Glide cursor;
    Glide ghost;
    guint tick_id;
    GtkGesture *press;
};

G_DEFINE_FINAL_TYPE(RtBoard, rt_board, GTK_TYPE_DRAWING_AREA)

static RtPosition position_of(const Glide *glide)
{
    return (RtPosition){glide->from.x + (glide->to.x - glide->from.x) * glide->share,
                        glide->from.y + (glide->to.y - glide->from.y) * glide->share};
}

static Glide at_rest(RtCell cell)
{
    return (Glide){cell, cell, 1, 0};
}

const RtRun *rt_board_get_run(RtBoard *self)
{
    return self->run;
}

RtPosition rt_board_get_position(RtBoard *self)
{
    return position_of(&self->cursor);
}

/* Returns the origin on one axis, moved just enough to keep the cursor in the middle third. */
static double follow_axis(double origin, double cursor, int first_cell, int cells, int length)
{
    const double size = (double)cells * FOLLOWING_CELL;
    const double start = (double)first_cell * FOLLOWING_CELL;
    if (size <= length)
        return round((length - size) / 2) - start;
    const double at = (cursor + 0.5) * FOLLOWING_CELL;
    origin = CLAMP(origin, length / 3.0 - at, length * 2 / 3.0 - at);
    return round(CLAMP(origin, length - size - start, -start));
}

/* Returns the origin on one axis that centres the pattern, unless that would hide the cursor. */
static double frame_axis(double cell, double cursor, int first_cell, int cells, int length)
{
    const double origin = (length - cells * cell) / 2 - first_cell * cell;
    return round(CLAMP(origin, (0.5 - cursor) * cell, length - (cursor + 1.5) * cell));
}

static void follow(RtBoard *self)
{
    const int width = gtk_widget_get_allocated_width(GTK_WIDGET(self));
    const int height = gtk_widget_get_allocated_height(GTK_WIDGET(self));
    const RtRect board = self->run->marks->rect;
    const RtRect map = self->run->pattern->grid->rect;
    const RtPosition position = rt_board_get_position(self);
    const double cell = self->painter.cell;
    const double x = self->view == FRAMED
                         ? frame_axis(cell, position.x, map.x, map.width, width)
                         : follow_axis(self->painter.x, position.x, board.x, board.width, width);
    const double y = self->view == FRAMED
                         ? frame_axis(cell, position.y, map.y, map.height, height)
                         : follow_axis(self->painter.y, position.y, board.y, board.height, height);
    if (x != self->painter.x || y != self->painter.y)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->painter.x = x;
    self->painter.y = y;
}

static void lay_out(RtBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_clear_pointer(&self->backdrop, cairo_surface_destroy);
    gtk_widget_queue_draw(widget);
    if (!self->run)
        return;
    const int width = gtk_widget_get_allocated_width(widget);
    const int height = gtk_widget_get_allocated_height(widget);
    const RtRect frame = rt_rect_grow(self->run->pattern->grid->rect, 1);
    self->painter = rt_painter_fit(rt_theme_look(), self->run->marks->rect, width, height,
                                   LARGEST_CELL * rt_zoom_of(widget));
    const double framed =
        floor(rt_painter_fit(rt_theme_look(), frame, width, height, FOLLOWING_CELL).cell);
    self->view = self->whole || self->painter.cell >= SMALLEST_CELL ? WHOLE
                 : framed >= SMALLEST_FRAMED                        ? FRAMED
                                                                    : FOLLOWING;
    if (self->view != WHOLE) {
        self->painter.cell = self->view == FRAMED ? framed : FOLLOWING_CELL;
        follow(self);
    }
}

/* Repaints `cells` in the backdrop, or the whole backdrop if `cells` is NULL. */
static void paint_backdrop(RtBoard *self, const RtRect *cells)
{
    RtPainter painter = self->painter;
    painter.x = -self->backdrop_area.x + (painter.x - floor(painter.x));
    painter.y = -self->backdrop_area.y + (painter.y - floor(painter.y));
    cairo_t *cr = cairo_create(self->backdrop);
    if (cells) {
        const GdkRectangle pixels = rt_painter_pixels(&painter, *cells);
        gdk_cairo_rectangle(cr, &pixels);
        cairo_clip(cr);
    }
    rt_look_use(painter.look, cr, RT_COLOR_SCREEN);
    cairo_paint(cr);
    rt_painter_dots(&painter, cr, self->run->marks->rect);
    rt_painter_run(&painter, cr, self->run);
    cairo_destroy(cr);
}

static void ensure_backdrop(RtBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const RtLook look = rt_theme_look();
    if (look.palette != self->painter.look.palette || look.classic != self->painter.look.classic)
        lay_out(self);

    const GdkRectangle view = {-(int)floor(self->painter.x), -(int)floor(self->painter.y),
                               gtk_widget_get_allocated_width(widget),
                               gtk_widget_get_allocated_height(widget)};
    GdkRectangle covered;
    if (self->backdrop && gdk_rectangle_intersect(&view, &self->backdrop_area, &covered) &&
        gdk_rectangle_equal(&view, &covered))
        return;

    const int margin = self->view != WHOLE ? BACKDROP_MARGIN : 0;
    cairo_surface_t *old = self->backdrop;
    const GdkRectangle old_area = self->backdrop_area;
    self->backdrop_area = (GdkRectangle){view.x - margin, view.y - margin, view.width + 2 * margin,
                                         view.height + 2 * margin};
    self->backdrop =
        gdk_window_create_similar_surface(gtk_widget_get_window(widget), CAIRO_CONTENT_COLOR,
                                          self->backdrop_area.width, self->backdrop_area.height);
    if (!old) {
        paint_backdrop(self, NULL);
        return;
    }

    /* The view has scrolled: copy the part that it still shows, and paint only the new strips. */
    cairo_t *cr = cairo_create(self->backdrop);
    cairo_set_source_surface(cr, old, old_area.x - self->backdrop_area.x,
                             old_area.y - self->backdrop_area.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(old);
    cairo_region_t *fresh = cairo_region_create_rectangle(&self->backdrop_area);
    cairo_region_subtract_rectangle(fresh, &old_area);
    const RtPainter at_origin = {.cell = self->painter.cell};
    for (int i = 0; i < cairo_region_num_rectangles(fresh); i++) {
        GdkRectangle strip;
        cairo_region_get_rectangle(fresh, i, &strip);
        const RtRect cells = rt_rect_spanning(
            rt_painter_cell_at(&at_origin, strip.x, strip.y),
            rt_painter_cell_at(&at_origin, strip.x + strip.width, strip.y + strip.height));
        paint_backdrop(self, &cells);
    }
    cairo_region_destroy(fresh);
}

static gboolean rt_board_draw(GtkWidget *widget, cairo_t *cr)
{
    RtBoard *self = RT_BOARD(widget);
    if (!self->run)
        return GDK_EVENT_PROPAGATE;
    ensure_backdrop(self);
    cairo_set_source_surface(cr, self->backdrop, floor(self->painter.x) + self->backdrop_area.x,
                             floor(self->painter.y) + self->backdrop_area.y);
    cairo_paint(cr);
    if (self->markers.other_way)
        rt_painter_wrong_way(&self->painter, cr, self->cursor.to, self->markers.other_way,
                             OTHER_WAY_MOVES);
    if (self->markers.has_ghost)
        rt_painter_ghost(&self->painter, cr, position_of(&self->ghost));
    const RtMove turn = self->markers.turn;
    if (turn != RT_MOVE_NONE)
        rt_painter_turn(&self->painter, cr, rt_board_get_position(self), turn);
    rt_painter_cursor(&self->painter, cr, rt_board_get_position(self),
                      turn == RT_MOVE_NONE ? self->markers.heading : turn);
    if (self->markers.hint)
        rt_painter_route(&self->painter, cr, self->cursor.to, self->markers.hint, HINT_MOVES);
    return GDK_EVENT_PROPAGATE;
}

static void redraw(RtBoard *self, RtRect cells)
{
    const GdkRectangle pixels = rt_painter_pixels(&self->painter, cells);
    gtk_widget_queue_draw_area(GTK_WIDGET(self), pixels.x, pixels.y, pixels.width, pixels.height);
}

static void redraw_markers(RtBoard *self)
{
    const int reach = self->markers.hint ? HINT_MOVES : self->markers.turn != RT_MOVE_NONE;
    redraw(self, rt_rect_grow(rt_rect_spanning(self->cursor.from, self->cursor.to), reach));
    if (self->markers.has_ghost)
        redraw(self, rt_rect_spanning(self->ghost.from, self->ghost.to));
}

static void show_glides(RtBoard *self)
{
    if (self->view != WHOLE)
        follow(self);
    redraw_markers(self);
    g_signal_emit(self, glided_signal, 0);
}

/* Returns whether the marker has further to go. */
static gboolean advance_glide(Glide *glide)
{
    /* 0.8 instead of 1 starts a frame ahead, so that the first frame already shows movement. */
    const double left = fmax(0, 0.8 - (double)(g_get_monotonic_time() - glide->began) / GLIDE_US);
    glide->share = 1 - left * left;
    return left > 0;
}

static gboolean tick(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                     G_GNUC_UNUSED gpointer data)
{
    RtBoard *self = RT_BOARD(widget);
    const gboolean cursor_moving = advance_glide(&self->cursor);
    if (!advance_glide(&self->ghost) && !cursor_moving)
        self->tick_id = 0;
    show_glides(self);
    return self->tick_id != 0;
}

static void start_glide(RtBoard *self, Glide *glide, RtCell to)
{
    *glide = rt_theme_animates() ? (Glide){glide->to, to, 0, g_get_monotonic_time()}
                                 : (Glide){glide->to, to, 1, 0};
    if (glide->began && !self->tick_id)
        self->tick_id = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
}

void rt_board_update(RtBoard *self, RtMarkers markers)
{
    g_return_if_fail(self->run);
    redraw_markers(self);
    if (!self->markers.has_ghost)
        self->ghost = at_rest(markers.ghost);
    else if (!rt_cell_equal(self->ghost.to, markers.ghost))
        start_glide(self, &self->ghost, markers.ghost);
    self->markers = markers;
    if (!rt_cell_equal(self->cursor.to, self->run->cursor)) {
        /* The trail joins the new cell to its visited neighbours, so they are repainted too. */
        const RtRect around =
            rt_rect_grow(rt_rect_spanning(self->run->cursor, self->run->cursor), 1);
        start_glide(self, &self->cursor, self->run->cursor);
        if (self->backdrop)
            paint_backdrop(self, &around);
        redraw(self, around);
    }
    show_glides(self);
}

/* Without a run, clicks must reach the widget that covers the board. */
static void let_clicks_pass(RtBoard *self)
{
    if (gtk_widget_get_realized(GTK_WIDGET(self)))
        gdk_window_set_pass_through(gtk_widget_get_window(GTK_WIDGET(self)), self->run == NULL);
}

/* A press on the cursor stops it, as does a right-click anywhere. A moving cursor is harder to hit,
 * so it counts as larger. A press in line with the cell ahead of it is judged from that cell. */
static void pressed(RtBoard *self, G_GNUC_UNUSED int count, double x, double y)
{
    if (!self->run)
        return;
    const RtPosition cursor = rt_painter_centre(&self->painter, rt_board_get_position(self));
    const double reach = fmax(self->painter.cell / 2, LEAST_REACH * rt_zoom_of(self)) *
                         (self->markers.moving ? 1.6 : 1);
    const gboolean stops = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(self->press)) ==
                           GDK_BUTTON_SECONDARY;
    const RtMove move = stops ? RT_MOVE_NONE : rt_move_toward(x - cursor.x, y - cursor.y, reach);
    const RtCell under = rt_painter_cell_at(&self->painter, x, y);
    const RtMove from_ahead =
        move != RT_MOVE_NONE && self->markers.moving && self->markers.turn == RT_MOVE_NONE
            ? rt_grace_turn_to(self->run, self->markers.heading, under)
            : RT_MOVE_NONE;
    if (from_ahead != RT_MOVE_NONE) {
        g_signal_emit(self, pressed_signal, 0, from_ahead,
                      rt_pattern_has(self->run->pattern, under) ? &under : NULL);
        return;
    }
    const gboolean across = move == RT_MOVE_LEFT || move == RT_MOVE_RIGHT;
    const RtCell goal =
        across ? (RtCell){under.x, self->run->cursor.y} : (RtCell){self->run->cursor.x, under.y};
    const gboolean in_line = fabs(across ? y - cursor.y : x - cursor.x) <= reach;
    g_signal_emit(self, pressed_signal, 0, move,
                  in_line && rt_pattern_has(self->run->pattern, goal) ? &goal : NULL);
}

void rt_board_show(RtBoard *self, const RtRun *run, gboolean whole)
{
    if (self->tick_id)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_id);
    self->tick_id = 0;
    const RtRun *old = self->run;
    self->run = run ? rt_run_ref(run) : NULL;
    g_clear_pointer(&old, rt_run_unref);
    let_clicks_pass(self);
    self->whole = whole;
    self->markers = (RtMarkers){.heading = RT_MOVE_NONE, .turn = RT_MOVE_NONE};
    if (run)
        self->cursor = at_rest(run->cursor);
    lay_out(self);
    g_signal_emit(self, glided_signal, 0);
}

static void rt_board_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    const gboolean resized = allocation->width != gtk_widget_get_allocated_width(widget) ||
                             allocation->height != gtk_widget_get_allocated_height(widget);
    GTK_WIDGET_CLASS(rt_board_parent_class)->size_allocate(widget, allocation);
    if (resized)
        lay_out(RT_BOARD(widget));
}

static void rt_board_unrealize(GtkWidget *widget)
{
    g_clear_pointer(&RT_BOARD(widget)->backdrop, cairo_surface_destroy);
    GTK_WIDGET_CLASS(rt_board_parent_class)->unrealize(widget);
}

static void rt_board_finalize(GObject *object)
{
    g_clear_pointer(&RT_BOARD(object)->run, rt_run_unref);
    g_object_unref(RT_BOARD(object)->press);
    G_OBJECT_CLASS(rt_board_parent_class)->finalize(object);
}

static void rt_board_class_init(RtBoardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_board_finalize;
    widget_class->draw = rt_board_draw;
    widget_class->size_allocate = rt_board_size_allocate;
    widget_class->unrealize = rt_board_unrealize;
    glided_signal = g_signal_new("glided", RT_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    pressed_signal = g_signal_new("pressed", RT_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
}

static void rt_board_init(RtBoard *self)
{
    gtk_widget_set_can_focus(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "realize", G_CALLBACK(let_clicks_pass), NULL);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(lay_out), NULL);
    self->press = gtk_gesture_multi_press_new(GTK_WIDGET(self));
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(self->press), 0);
    g_signal_connect_swapped(self->press, "pressed", G_CALLBACK(pressed), self);
}
