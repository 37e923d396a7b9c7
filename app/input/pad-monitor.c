/* Finds gamepads through libmanette. That takes memory, so it is loaded only once there is an input
 * device that the user may read, which on a desktop means a game controller. */
#include "input/pad-monitor.h"

#if RT_HAS_GAMEPADS

#include "model/store/watch.h"

#include <glib/gstdio.h>
#include <gmodule.h>
#include <libmanette.h>

#define DEVICES "/dev/input"
#define PAD_KEY "rt-pad"

enum {
    SETTLE_MS = 200 /* udev tells what a device is only after it has appeared */
};

#define FUNCTIONS(EACH)                                                                            \
    EACH(monitor_new)                                                                              \
    EACH(monitor_iterate)                                                                          \
    EACH(monitor_iter_next)                                                                        \
    EACH(monitor_iter_free)                                                                        \
    EACH(device_get_name) EACH(event_get_button) EACH(event_get_absolute) EACH(event_get_hat)
#define DECLARE(name) __typeof__(manette_##name) *(name);
#define FIND(name) &&g_module_symbol(library, "manette_" #name, (gpointer *)&self->name)

struct RtPadMonitor {
    RtPluggedFunc plugged;
    RtUnpluggedFunc unplugged;
    gpointer data;
    GFileMonitor *devices; /* until libmanette takes over */
    guint settling;
    ManetteMonitor *manette;
    FUNCTIONS(DECLARE)
};

static RtPad *pad_of(ManetteDevice *device)
{
    return g_object_get_data(G_OBJECT(device), PAD_KEY);
}

static void pass_button(ManetteDevice *device, const ManetteEvent *event, const RtPadMonitor *self,
                        gboolean down)
{
    guint16 code = 0;
    if (self->event_get_button(event, &code))
        rt_pad_button(pad_of(device), code, down);
}

static void pressed(ManetteDevice *device, const ManetteEvent *event, const RtPadMonitor *self)
{
    pass_button(device, event, self, TRUE);
}

static void released(ManetteDevice *device, const ManetteEvent *event, const RtPadMonitor *self)
{
    pass_button(device, event, self, FALSE);
}

/* A hat comes as such only from a pad that libmanette has no mapping for. */
static void moved(ManetteDevice *device, const ManetteEvent *event, const RtPadMonitor *self)
{
    guint16 code = 0;
    double value = 0;
    gint8 hat = 0;
    if (self->event_get_absolute(event, &code, &value))
        rt_pad_axis(pad_of(device), code, value);
    else if (self->event_get_hat(event, &code, &hat))
        rt_pad_axis(pad_of(device), code, hat);
}

static void connected(RtPadMonitor *self, ManetteDevice *device)
{
    const char *name = self->device_get_name(device);
    g_object_set_data(G_OBJECT(device), PAD_KEY, self->plugged(self->data, name ? name : ""));
    g_signal_connect(device, "button-press-event", G_CALLBACK(pressed), self);
    g_signal_connect(device, "button-release-event", G_CALLBACK(released), self);
    g_signal_connect(device, "absolute-axis-event", G_CALLBACK(moved), self);
    g_signal_connect(device, "hat-axis-event", G_CALLBACK(moved), self);
}

static void forget(RtPadMonitor *self, ManetteDevice *device)
{
    g_signal_handlers_disconnect_by_data(device, self);
}

static void disconnected(RtPadMonitor *self, ManetteDevice *device)
{
    forget(self, device);
    self->unplugged(self->data, pad_of(device));
}

static void for_each_device(RtPadMonitor *self, void (*visit)(RtPadMonitor *, ManetteDevice *))
{
    ManetteMonitorIter *iter = self->monitor_iterate(self->manette);
    for (ManetteDevice *device = NULL; self->monitor_iter_next(iter, &device);)
        visit(self, device);
    self->monitor_iter_free(iter);
}

static void start_manette(RtPadMonitor *self)
{
    GModule *library = g_module_open("libmanette-0.2.so.0", G_MODULE_BIND_LAZY);
    if (!(library FUNCTIONS(FIND)))
        return;
    /* It watches this folder, and GIO would poll for as long as that is missing. */
    g_autofree char *mappings = g_build_filename(g_get_user_config_dir(), "libmanette", NULL);
    (void)g_mkdir_with_parents(mappings, 0700);
    self->manette = self->monitor_new();
    g_signal_connect_swapped(self->manette, "device-connected", G_CALLBACK(connected), self);
    g_signal_connect_swapped(self->manette, "device-disconnected", G_CALLBACK(disconnected), self);
    for_each_device(self, connected);
}

static gboolean may_have_pads(void)
{
    g_autoptr(GDir) folder = g_dir_open(DEVICES, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(DEVICES, name, NULL);
        if (g_str_has_prefix(name, "event") && g_access(path, R_OK) == 0)
            return TRUE;
    }
    return FALSE;
}

static void stop_watching(RtPadMonitor *self)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    if (self->devices)
        g_signal_handlers_disconnect_by_data(self->devices, self);
    g_clear_object(&self->devices);
}

static gboolean look(gpointer data)
{
    RtPadMonitor *self = data;
    self->settling = 0;
    if (may_have_pads()) {
        stop_watching(self);
        start_manette(self);
    }
    return G_SOURCE_REMOVE;
}

static void stirred(RtPadMonitor *self)
{
    g_clear_handle_id(&self->settling, g_source_remove);
    self->settling = g_timeout_add(SETTLE_MS, look, self);
}

RtPadMonitor *rt_pad_monitor_new(RtPluggedFunc plugged, RtUnpluggedFunc unplugged, gpointer data)
{
    RtPadMonitor *self = g_new(RtPadMonitor, 1);
    *self = (RtPadMonitor){.plugged = plugged, .unplugged = unplugged, .data = data};
    /* Any machine with a keyboard has the folder. */
    g_autoptr(GFile) folder = g_file_new_for_path(DEVICES);
    self->devices = rt_watch_monitor_folder(folder);
    if (self->devices)
        g_signal_connect_swapped(self->devices, "changed", G_CALLBACK(stirred), self);
    look(self);
    return self;
}

void rt_pad_monitor_free(RtPadMonitor *self)
{
    stop_watching(self);
    if (self->manette) {
        for_each_device(self, forget);
        g_signal_handlers_disconnect_by_data(self->manette, self);
        g_object_unref(self->manette);
    }
    g_free(self);
}

#else

RtPadMonitor *rt_pad_monitor_new(G_GNUC_UNUSED RtPluggedFunc plugged,
                                 G_GNUC_UNUSED RtUnpluggedFunc unplugged,
                                 G_GNUC_UNUSED gpointer data)
{
    return NULL;
}

void rt_pad_monitor_free(G_GNUC_UNUSED RtPadMonitor *self)
{
}

#endif
