/* A scrolling list that has widgets only for the rows in view. */
#include "widgets/row-list.h"

#include "look/zoom.h"

#define NO_ROW G_MAXUINT

typedef struct {
    int top;
    int height;
    GtkWidget *widget; /* or NULL */
} Row;

struct _RtRowList {
    GtkLayout parent;
    RtRowFunc make;
    gpointer data;
    GArray *rows;
    guint held;
    guint shown;
    gboolean arranging;
    guint idle_id;
    GtkAdjustment *adjustment; /* the vertical one */
};

G_DEFINE_FINAL_TYPE(RtRowList, rt_row_list, GTK_TYPE_LAYOUT)

static Row *row_at(const RtRowList *self, guint index)
{
    return &g_array_index(self->rows, Row, index);
}

static Row *ensure_row(RtRowList *self, guint index)
{
    Row *row = row_at(self, index);
    if (!row->widget) {
        GtkRequisition size;
        row->widget = self->make(self->data, index);
        gtk_layout_put(GTK_LAYOUT(self), row->widget, 0, row->top);
        rt_zoom_apply(row->widget);
        gtk_widget_get_preferred_size(row->widget, &size, NULL);
        row->height = size.height;
    }
    return row;
}

static void stack_rows(RtRowList *self)
{
    int top = 0;
    for (guint i = 0; i < self->rows->len; top += row_at(self, i++)->height) {
        Row *row = row_at(self, i);
        if (row->widget && row->top != top)
            gtk_layout_move(GTK_LAYOUT(self), row->widget, 0, top);
        row->top = top;
    }
    gtk_layout_set_size(GTK_LAYOUT(self), 1, (guint)top);
}

/* Makes the visible rows and destroys the rest. Real heights differ from the guesses, so it then
 * scrolls to keep the first visible row in place. */
static void arrange(RtRowList *self)
{
    if (self->arranging || !self->adjustment || self->rows->len == 0)
        return;
    self->arranging = TRUE;
    const double value = gtk_adjustment_get_value(self->adjustment);
    guint first = 0;
    while (first + 1 < self->rows->len && row_at(self, first + 1)->top <= value)
        first++;
    const int first_top = row_at(self, first)->top;
    guint end = first;
    for (double top = first_top;
         end < self->rows->len && top < value + gtk_adjustment_get_page_size(self->adjustment);)
        top += ensure_row(self, end++)->height;
    for (guint i = 0; i < self->rows->len; i++)
        if ((i < first || i >= end) && i != self->held)
            g_clear_pointer(&row_at(self, i)->widget, gtk_widget_destroy);
    stack_rows(self);
    if (row_at(self, first)->top != first_top)
        gtk_adjustment_set_value(self->adjustment, value + row_at(self, first)->top - first_top);
    self->shown = end - first;
    self->arranging = FALSE;
}

void rt_row_list_reset(RtRowList *self, const GArray *guesses)
{
    self->arranging = TRUE;
    for (guint i = 0; i < self->rows->len; i++)
        g_clear_pointer(&row_at(self, i)->widget, gtk_widget_destroy);
    g_array_set_size(self->rows, guesses->len);
    for (guint i = 0; i < guesses->len; i++)
        row_at(self, i)->height = g_array_index(guesses, int, i);
    self->held = NO_ROW;
    stack_rows(self);
    self->arranging = FALSE;
}

GtkWidget *rt_row_list_hold(RtRowList *self, guint row)
{
    self->held = row;
    return ensure_row(self, row)->widget;
}

void rt_row_list_reveal(RtRowList *self, guint first, guint last)
{
    /* Newly made rows can push the wanted ones out of view again, so this repeats. */
    for (int round = 0; round < 3; round++) {
        self->arranging = TRUE;
        stack_rows(self);
        const Row *row = row_at(self, last);
        gtk_adjustment_clamp_page(self->adjustment, row_at(self, first)->top, row->top);
        gtk_adjustment_clamp_page(self->adjustment, row->top, row->top + row->height);
        self->arranging = FALSE;
        arrange(self);
    }
}

void rt_row_list_scroll_to(RtRowList *self, guint row)
{
    gtk_adjustment_set_value(self->adjustment, row_at(self, row)->top);
    arrange(self);
}

guint rt_row_list_count_shown(RtRowList *self)
{
    return self->shown;
}

static gboolean arrange_on_idle(gpointer self)
{
    RT_ROW_LIST(self)->idle_id = 0;
    arrange(self);
    return G_SOURCE_REMOVE;
}

/* Widgets must not be added or removed during an allocation, so an idle callback does that. */
static void rt_row_list_size_allocate(GtkWidget *widget, GtkAllocation *allocation)
{
    RtRowList *self = RT_ROW_LIST(widget);
    self->arranging = TRUE;
    GTK_WIDGET_CLASS(rt_row_list_parent_class)->size_allocate(widget, allocation);
    self->arranging = FALSE;
    if (!self->idle_id)
        self->idle_id = g_idle_add_full(G_PRIORITY_HIGH_IDLE, arrange_on_idle, self, NULL);
}

static void follow_adjustment(RtRowList *self)
{
    if (self->adjustment)
        g_signal_handlers_disconnect_by_func(self->adjustment, arrange, self);
    g_set_object(&self->adjustment, gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self)));
    g_signal_connect_object(self->adjustment, "value-changed", G_CALLBACK(arrange), self,
                            G_CONNECT_SWAPPED);
}

RtRowList *rt_row_list_new(RtRowFunc make, gpointer data)
{
    RtRowList *self = g_object_new(RT_TYPE_ROW_LIST, "visible", TRUE, NULL);
    self->make = make;
    self->data = data;
    g_signal_connect(self, "notify::vadjustment", G_CALLBACK(follow_adjustment), NULL);
    return self;
}

static void rt_row_list_destroy(GtkWidget *widget)
{
    RtRowList *self = RT_ROW_LIST(widget);
    g_clear_handle_id(&self->idle_id, g_source_remove);
    g_array_set_size(self->rows, 0);
    GTK_WIDGET_CLASS(rt_row_list_parent_class)->destroy(widget);
}

static void rt_row_list_finalize(GObject *object)
{
    g_array_unref(RT_ROW_LIST(object)->rows);
    g_clear_object(&RT_ROW_LIST(object)->adjustment);
    G_OBJECT_CLASS(rt_row_list_parent_class)->finalize(object);
}

static void rt_row_list_class_init(RtRowListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rt_row_list_finalize;
    GTK_WIDGET_CLASS(klass)->destroy = rt_row_list_destroy;
    GTK_WIDGET_CLASS(klass)->size_allocate = rt_row_list_size_allocate;
}

static void rt_row_list_init(RtRowList *self)
{
    self->rows = g_array_new(FALSE, TRUE, sizeof(Row));
    self->held = NO_ROW;
}
