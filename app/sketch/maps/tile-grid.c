/* The gallery's grid, which shows sections of maps as headings and rows of tiles. */
#include "sketch/maps/tile-grid.h"

#include "input/keys.h"
#include "look/widget-updates.h"
#include "look/zoom.h"
#include "sketch/maps/gallery-tile.h"
#include "sketch/maps/section-heading.h"
#include "sketch/maps/tile-drag.h"
#include "sound/speech.h"
#include "widgets/row-list.h"

#include <glib/gi18n.h>
#include <math.h>

#define POSITION_KEY "rt-place"

enum {
    TILE_WIDTH = 176,
    USUAL_COLUMNS = 4,
    USUAL_TILE_HEIGHT = 180,
    USUAL_HEADING_HEIGHT = 40,
};

enum {
    MOVED,
    ACTIVATED,
    DROPPED,
    MENU,
    EXPORT,
    SECTION_MENU,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
    guint section;
    guint index; /* in the section */
} Position;

typedef struct {
    Position first;
    guint tiles; /* 0 in a heading */
} Row;

struct _RtTileGrid {
    GtkScrolledWindow parent;
    RtRowList *list;
    const RtStore *store;
    char player[RT_NAME_SIZE];
    RtStarTable *stars;
    GPtrArray *sections;
    GArray *rows;
    guint columns;
    Position cursor;
    int fitted_height; /* 0 until the first call of fit() with any rows */
    guint fit_source;
};

G_DEFINE_FINAL_TYPE(RtTileGrid, rt_tile_grid, GTK_TYPE_SCROLLED_WINDOW)

static int tile_width(const RtTileGrid *self)
{
    return (int)(TILE_WIDTH * rt_zoom_text_scale(self->list));
}

static const RtSection *section_at(const RtTileGrid *self, guint section)
{
    return self->sections->pdata[section];
}

static const Row *row_at(const RtTileGrid *self, guint row)
{
    return &g_array_index(self->rows, Row, row);
}

const RtSection *rt_tile_grid_get_section(RtTileGrid *self)
{
    return self->rows->len ? section_at(self, self->cursor.section) : NULL;
}

const RtMapEntry *rt_tile_grid_get_entry(RtTileGrid *self)
{
    const RtSection *section = rt_tile_grid_get_section(self);
    return section ? section->entries->pdata[self->cursor.index] : NULL;
}

static guint row_of_cursor(const RtTileGrid *self)
{
    guint heading = 0;
    while (row_at(self, heading)->first.section != self->cursor.section)
        heading++;
    return heading + 1 + self->cursor.index / self->columns;
}

GtkWidget *rt_tile_grid_get_tile(RtTileGrid *self)
{
    if (self->rows->len == 0)
        return NULL;
    g_autoptr(GList) tiles = gtk_container_get_children(
        GTK_CONTAINER(rt_row_list_hold(self->list, row_of_cursor(self))));
    return g_list_nth_data(tiles, self->cursor.index % self->columns);
}

void rt_tile_grid_grab_focus(RtTileGrid *self)
{
    if (self->rows->len)
        gtk_widget_grab_focus(
            rt_gallery_tile_get_button(RT_GALLERY_TILE(rt_tile_grid_get_tile(self))));
}

static gboolean has_focus(RtTileGrid *self)
{
    return gtk_container_get_focus_child(GTK_CONTAINER(self->list)) != NULL;
}

static void set_cursor(RtTileGrid *self, Position position)
{
    rt_widget_set_class(rt_tile_grid_get_tile(self), "current", FALSE);
    self->cursor = position;
    rt_widget_set_class(rt_tile_grid_get_tile(self), "current", TRUE);
    g_signal_emit(self, signals[MOVED], 0);
}

static void reveal_cursor(RtTileGrid *self)
{
    const guint row = row_of_cursor(self);
    rt_row_list_reveal(self->list, row_at(self, row - 1)->tiles ? row : row - 1, row);
}

static void move_cursor(RtTileGrid *self, Position position)
{
    const gboolean focused = has_focus(self);
    set_cursor(self, position);
    if (focused)
        rt_tile_grid_grab_focus(self);
    reveal_cursor(self);
}

static void set_cursor_to_widget(RtTileGrid *self, GtkWidget *widget)
{
    set_cursor(self, *(Position *)g_object_get_data(G_OBJECT(widget), POSITION_KEY));
}

static void tile_activated(RtTileGrid *self, GtkWidget *button)
{
    set_cursor_to_widget(self, button);
    g_signal_emit(self, signals[ACTIVATED], 0);
}

static void tile_menu(RtTileGrid *self)
{
    g_signal_emit(self, signals[MENU], 0);
}

static void tile_dropped(gpointer self, const char *name, const char *target)
{
    g_signal_emit(self, signals[DROPPED], 0, name, target);
}

static void heading_export(RtTileGrid *self, GtkWidget *heading)
{
    set_cursor_to_widget(self, heading);
    rt_tile_grid_grab_focus(self);
    g_signal_emit(self, signals[EXPORT], 0);
}

static void heading_menu(RtTileGrid *self, GtkWidget *anchor, GtkWidget *heading)
{
    set_cursor_to_widget(self, heading);
    rt_tile_grid_grab_focus(self);
    g_signal_emit(self, signals[SECTION_MENU], 0, anchor);
}

static void store_position(gpointer widget, Position position)
{
    g_object_set_data_full(widget, POSITION_KEY, g_memdup2(&position, sizeof position), g_free);
}

static void show_heading_stars(GtkWidget *row, gpointer data)
{
    const RtTileGrid *self = data;
    const Position *position = g_object_get_data(G_OBJECT(row), POSITION_KEY);
    if (!RT_IS_SECTION_HEADING(row) || !self->stars)
        return;
    g_autofree char *words =
        rt_section_star_words(section_at(self, position->section), self->stars, self->player);
    rt_section_heading_show_stars(RT_SECTION_HEADING(row), words);
}

static GtkWidget *make_heading(RtTileGrid *self, Position position)
{
    GtkWidget *heading = GTK_WIDGET(rt_section_heading_new(section_at(self, position.section)));
    gtk_widget_set_size_request(heading, (int)self->columns * tile_width(self), -1);
    store_position(heading, position);
    show_heading_stars(heading, self);
    g_signal_connect_swapped(heading, "export", G_CALLBACK(heading_export), self);
    g_signal_connect_swapped(heading, "menu", G_CALLBACK(heading_menu), self);
    return heading;
}

static GtkWidget *make_row(gpointer data, guint index)
{
    RtTileGrid *self = data;
    const Row *row = row_at(self, index);
    if (row->tiles == 0)
        return make_heading(self, row->first);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "visible", TRUE, NULL);
    for (Position at = row->first; at.index < row->first.index + row->tiles; at.index++) {
        const RtMapEntry *entry = section_at(self, at.section)->entries->pdata[at.index];
        GtkWidget *tile = GTK_WIDGET(rt_gallery_tile_new(self->store, entry, self->player));
        gtk_widget_set_size_request(tile, tile_width(self), -1);
        GtkWidget *button = rt_gallery_tile_get_button(RT_GALLERY_TILE(tile));
        store_position(button, at);
        if (entry->kind == RT_MAP_OWN)
            rt_tile_drag_add(button, entry->name, tile_dropped, self);
        g_signal_connect_swapped(button, "grab-focus", G_CALLBACK(set_cursor_to_widget), self);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(tile_activated), self);
        g_signal_connect_swapped(tile, "menu", G_CALLBACK(tile_menu), self);
        gtk_container_add(GTK_CONTAINER(box), tile);
    }
    return box;
}

static void rebuild_rows(RtTileGrid *self)
{
    const gboolean focused = has_focus(self);
    g_autoptr(GArray) heights = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_set_size(self->rows, 0);
    for (guint section = 0; section < self->sections->len; section++) {
        const guint count = section_at(self, section)->entries->len;
        g_array_append_vals(self->rows, &(Row){{section, 0}, 0}, 1);
        g_array_append_vals(heights, &(int){USUAL_HEADING_HEIGHT}, 1);
        for (guint at = 0; at < count; at += self->columns) {
            g_array_append_vals(self->rows, &(Row){{section, at}, MIN(self->columns, count - at)},
                                1);
            g_array_append_vals(heights, &(int){USUAL_TILE_HEIGHT}, 1);
        }
    }
    rt_row_list_reset(self->list, heights);
    if (self->rows->len)
        set_cursor(self, self->cursor);
    else
        g_signal_emit(self, signals[MOVED], 0);
    if (focused)
        rt_tile_grid_grab_focus(self);
}

static void reload_tiles(GtkWidget *widget, G_GNUC_UNUSED gpointer data)
{
    if (RT_IS_GALLERY_TILE(widget))
        rt_gallery_tile_reload(RT_GALLERY_TILE(widget));
    else if (!RT_IS_SECTION_HEADING(widget))
        gtk_container_foreach(GTK_CONTAINER(widget), reload_tiles, NULL);
}

void rt_tile_grid_show(RtTileGrid *self, GPtrArray *sections)
{
    const RtMapEntry *entry = rt_tile_grid_get_entry(self);
    g_autoptr(GPtrArray) old = self->sections;
    self->sections = g_ptr_array_ref(sections);
    /* If the list is the same, keep the tiles: the user may be in the middle of clicking one. */
    if (old && rt_catalogue_equal(old, sections)) {
        reload_tiles(GTK_WIDGET(self->list), NULL);
        return;
    }
    Position *cursor = &self->cursor;
    if (sections->len && !rt_catalogue_locate(sections, entry ? entry->name : NULL,
                                              &cursor->section, &cursor->index)) {
        cursor->section = MIN(cursor->section, sections->len - 1);
        cursor->index = MIN(cursor->index, section_at(self, cursor->section)->entries->len - 1);
    }
    rebuild_rows(self);
}

void rt_tile_grid_show_stars(RtTileGrid *self, RtStarTable *stars)
{
    self->stars = stars;
    gtk_container_foreach(GTK_CONTAINER(self->list), show_heading_stars, self);
}

void rt_tile_grid_go_to_section(RtTileGrid *self, guint section)
{
    if (section >= self->sections->len)
        return;
    move_cursor(self, (Position){section, 0});
    rt_row_list_scroll_to(self->list, row_of_cursor(self) - 1);
}

void rt_tile_grid_go_to(RtTileGrid *self, const char *name)
{
    Position position;
    if (rt_catalogue_locate(self->sections, name, &position.section, &position.index))
        move_cursor(self, position);
    else if (self->rows->len)
        reveal_cursor(self);
    for (guint i = 0; name && i < self->sections->len; i++)
        if (g_strcmp0(section_at(self, i)->folder, name) == 0)
            rt_tile_grid_go_to_section(self, i);
}

/* Returns the position `count` rows of tiles below the cursor, in the nearest column there is. */
static Position rows_away(const RtTileGrid *self, int count)
{
    const int step = count < 0 ? -1 : 1;
    int found = (int)row_of_cursor(self);
    for (int row = found + step; count && row >= 0 && row < (int)self->rows->len; row += step) {
        if (row_at(self, (guint)row)->tiles) {
            found = row;
            count -= step;
        }
    }
    const Row *row = row_at(self, (guint)found);
    return (Position){row->first.section,
                      row->first.index + MIN(self->cursor.index % self->columns, row->tiles - 1)};
}

static Position last_of(const RtTileGrid *self, guint section)
{
    return (Position){section, section_at(self, section)->entries->len - 1};
}

static Position neighbour(const RtTileGrid *self, gboolean forward)
{
    const Position at = self->cursor;
    if (forward ? at.index < last_of(self, at.section).index : at.index > 0)
        return (Position){at.section, forward ? at.index + 1 : at.index - 1};
    if (forward)
        return at.section + 1 < self->sections->len ? (Position){at.section + 1, 0} : at;
    return at.section > 0 ? last_of(self, at.section - 1) : at;
}

static gboolean rt_tile_grid_key_press(GtkWidget *widget, GdkEventKey *event)
{
    RtTileGrid *self = RT_TILE_GRID(widget);
    const guint key = rt_keys_read(GTK_WINDOW(gtk_widget_get_toplevel(widget)), event).keyval;
    const int page = MAX(1, (int)rt_row_list_count_shown(self->list) - 2);
    /* From the first row, Up leads to the buttons above the grid. */
    if (key == GDK_KEY_Up && self->cursor.section == 0 && self->cursor.index < self->columns)
        return GDK_EVENT_PROPAGATE;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        move_cursor(self,
                    neighbour(self, (key == GDK_KEY_Right) !=
                                        (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)));
    else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        move_cursor(self, rows_away(self, key == GDK_KEY_Up ? -1 : 1));
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        move_cursor(self, rows_away(self, key == GDK_KEY_Page_Up ? -page : page));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        move_cursor(self,
                    key == GDK_KEY_Home ? (Position){0} : last_of(self, self->sections->len - 1));
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* Tab stops once at the grid, not at every tile. */
static gboolean rt_tile_grid_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    RtTileGrid *self = RT_TILE_GRID(widget);
    if (has_focus(self) || self->rows->len == 0)
        return FALSE;
    rt_tile_grid_grab_focus(self);
    reveal_cursor(self);
    return TRUE;
}

static guint columns_that_fit(const RtTileGrid *self)
{
    return (guint)MAX(1, gtk_widget_get_allocated_width(GTK_WIDGET(self->list)) /
                             (int)ceil(tile_width(self) * rt_zoom_of(self->list)));
}

static gboolean fit(gpointer data)
{
    RtTileGrid *self = data;
    self->fit_source = 0;
    const gboolean new_layout = !self->fitted_height || self->columns != columns_that_fit(self);
    if (self->columns != columns_that_fit(self)) {
        self->columns = columns_that_fit(self);
        rebuild_rows(self);
    }
    if (self->rows->len == 0)
        return G_SOURCE_REMOVE;
    self->fitted_height = gtk_widget_get_allocated_height(GTK_WIDGET(self->list));
    const guint row = row_of_cursor(self);
    if (new_layout)
        rt_row_list_scroll_to(self->list,
                              row - MIN(row, 1 + (self->cursor.index >= self->columns)));
    /* A notice shrinks the grid and is about the cursor's map, so keep that map in view. */
    reveal_cursor(self);
    return G_SOURCE_REMOVE;
}

static void allocated(RtTileGrid *self)
{
    if (!self->fit_source &&
        (self->fitted_height != gtk_widget_get_allocated_height(GTK_WIDGET(self->list)) ||
         self->columns != columns_that_fit(self)))
        self->fit_source = g_idle_add_full(G_PRIORITY_HIGH, fit, self, NULL);
}

RtTileGrid *rt_tile_grid_new(const RtStore *store, const char *player)
{
    RtTileGrid *self = g_object_new(RT_TYPE_TILE_GRID, "visible", TRUE, "hscrollbar-policy",
                                    GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_ALWAYS,
                                    "overlay-scrolling", FALSE, "can-focus", FALSE, NULL);
    self->store = store;
    g_strlcpy(self->player, player, sizeof self->player);
    self->list = rt_row_list_new(make_row, self);
    rt_speech_name(self->list, _("Maps"));
    gtk_container_add(GTK_CONTAINER(self), GTK_WIDGET(self->list));
    g_signal_connect_swapped(self->list, "size-allocate", G_CALLBACK(allocated), self);
    return self;
}

static void rt_tile_grid_destroy(GtkWidget *widget)
{
    g_clear_handle_id(&RT_TILE_GRID(widget)->fit_source, g_source_remove);
    GTK_WIDGET_CLASS(rt_tile_grid_parent_class)->destroy(widget);
}

static void rt_tile_grid_finalize(GObject *object)
{
    g_array_unref(RT_TILE_GRID(object)->rows);
    g_clear_pointer(&RT_TILE_GRID(object)->sections, g_ptr_array_unref);
    G_OBJECT_CLASS(rt_tile_grid_parent_class)->finalize(object);
}

static void rt_tile_grid_class_init(RtTileGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = rt_tile_grid_finalize;
    widget_class->destroy = rt_tile_grid_destroy;
    widget_class->key_press_event = rt_tile_grid_key_press;
    widget_class->focus = rt_tile_grid_focus;
    signals[MOVED] = g_signal_new("moved", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    signals[ACTIVATED] = g_signal_new("activated", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[DROPPED] = g_signal_new("dropped", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
    signals[MENU] = g_signal_new("menu", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    signals[EXPORT] = g_signal_new("export", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    signals[SECTION_MENU] =
        g_signal_new("section-menu", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
}

static void rt_tile_grid_init(RtTileGrid *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    self->columns = USUAL_COLUMNS;
}
