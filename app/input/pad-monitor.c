/* Runs the gamepad reader program and passes on its messages. The reader is started only once there
 * is an input device that the user may read, which on a desktop means a game controller. */
#include "input/pad-monitor.h"

#include "input/pad-message.h"
#include "model/io/installation.h"
#include "model/store/watch.h"

#include <glib-unix.h>
#include <glib/gstdio.h>

#define DEVICES "/dev/input"

enum {
    SETTLE_MS = 200, /* udev identifies a device only some time after it appears */
    NO_NUMBER = 0
};

typedef struct {
    guint number; /* NO_NUMBER after a reader ends, until the next one lists this pad */
    char *name;
    RtPad *pad;
} Device;

struct RtPadMonitor {
    RtPluggedFunc plugged;
    RtUnpluggedFunc unplugged;
    gpointer data;
    GArray *devices;
    GFileMonitor *folder;
    guint scan_timeout;

    int pipe;
    guint reading;       /* the source that reads the pipe; 0 while no reader runs */
    gboolean has_listed; /* the reader has got as far as listing the pads */
};

/* `name` may be NULL for any name. */
static Device *find_device(const RtPadMonitor *self, guint number, const char *name)
{
    for (guint i = 0; i < self->devices->len; i++) {
        Device *device = &g_array_index(self->devices, Device, i);
        if (device->number == number && (!name || g_str_equal(device->name, name)))
            return device;
    }
    return NULL;
}

/* A pad that an earlier reader listed keeps its side. It can be recognized only by its name. */
static void add_device(RtPadMonitor *self, guint number, const char *name)
{
    Device *known = find_device(self, NO_NUMBER, name);
    if (known)
        known->number = number;
    else
        g_array_append_vals(self->devices,
                            &(Device){number, g_strdup(name), self->plugged(self->data, name)}, 1);
}

static void remove_devices(RtPadMonitor *self, guint number)
{
    for (const Device *device; (device = find_device(self, number, NULL));) {
        self->unplugged(self->data, device->pad);
        g_array_remove_index(self->devices, (guint)(device - (Device *)self->devices->data));
    }
}

static void take_message(RtPadMonitor *self, const RtPadMessage *message)
{
    const Device *device = find_device(self, message->pad, NULL);
    self->has_listed |= message->kind == RT_PAD_ALL_LISTED;
    if (message->kind == RT_PAD_PLUGGED)
        add_device(self, message->pad, message->name);
    else if (message->kind == RT_PAD_ALL_LISTED)
        remove_devices(self, NO_NUMBER);
    else if (message->kind == RT_PAD_UNPLUGGED)
        remove_devices(self, message->pad);
    else if (device && message->kind == RT_PAD_BUTTON)
        rt_pad_button(device->pad, message->code, message->value != 0);
    else if (device)
        rt_pad_axis(device->pad, message->code, message->value);
}

static void scan_soon(RtPadMonitor *self);

/* A reader that ended before listing the pads is restarted only when the devices change. */
static void reader_ended(RtPadMonitor *self)
{
    close(self->pipe);
    self->reading = 0;
    for (guint i = 0; i < self->devices->len; i++) {
        g_array_index(self->devices, Device, i).number = NO_NUMBER;
        rt_pad_release_all(g_array_index(self->devices, Device, i).pad);
    }
    if (self->has_listed)
        scan_soon(self);
    else
        remove_devices(self, NO_NUMBER);
}

static gboolean read_message(int fd, G_GNUC_UNUSED GIOCondition condition, gpointer self)
{
    RtPadMessage message;
    if (read(fd, &message, sizeof message) != sizeof message) {
        reader_ended(self);
        return G_SOURCE_REMOVE;
    }
    take_message(self, &message);
    return G_SOURCE_CONTINUE;
}

static gboolean start_reader(RtPadMonitor *self)
{
    g_autofree char *built = rt_installation_path(RT_PAD_READER);
    g_autofree char *installed = rt_installation_path(RT_LIBEXECDIR_FROM_BINDIR "/" RT_PAD_READER);
    char *command[] = {g_file_test(built, G_FILE_TEST_IS_EXECUTABLE) ? built : installed, NULL};
    g_autoptr(GError) error = NULL;
    if (!g_spawn_async_with_pipes(NULL, command, NULL, G_SPAWN_CLOEXEC_PIPES, NULL, NULL, NULL,
                                  NULL, &self->pipe, NULL, &error)) {
        g_warning("Gamepads cannot be read: %s", error->message);
        return FALSE;
    }
    self->has_listed = FALSE;
    self->reading = g_unix_fd_add(self->pipe, G_IO_IN | G_IO_HUP, read_message, self);
    return TRUE;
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

static gboolean scan(gpointer data)
{
    RtPadMonitor *self = data;
    self->scan_timeout = 0;
    if (!may_have_pads() || !start_reader(self))
        remove_devices(self, NO_NUMBER);
    return G_SOURCE_REMOVE;
}

static void scan_soon(RtPadMonitor *self)
{
    g_clear_handle_id(&self->scan_timeout, g_source_remove);
    if (!self->reading)
        self->scan_timeout = g_timeout_add(SETTLE_MS, scan, self);
}

static void clear_device(gpointer device)
{
    g_free(((Device *)device)->name);
}

RtPadMonitor *rt_pad_monitor_new(RtPluggedFunc plugged, RtUnpluggedFunc unplugged, gpointer data)
{
    if (!RT_HAS_GAMEPADS)
        return NULL;
    RtPadMonitor *self = g_new(RtPadMonitor, 1);
    *self = (RtPadMonitor){.plugged = plugged, .unplugged = unplugged, .data = data};
    self->devices = g_array_new(FALSE, FALSE, sizeof(Device));
    g_array_set_clear_func(self->devices, clear_device);
    /* The folder exists on any machine that has a keyboard. */
    g_autoptr(GFile) folder = g_file_new_for_path(DEVICES);
    self->folder = rt_watch_monitor_folder(folder);
    if (self->folder)
        g_signal_connect_swapped(self->folder, "changed", G_CALLBACK(scan_soon), self);
    scan(self);
    return self;
}

/* The reader ends when its pipe is closed. */
void rt_pad_monitor_free(RtPadMonitor *self)
{
    g_clear_handle_id(&self->scan_timeout, g_source_remove);
    if (self->folder)
        g_signal_handlers_disconnect_by_data(self->folder, self);
    g_clear_object(&self->folder);
    if (self->reading) {
        g_source_remove(self->reading);
        close(self->pipe);
    }
    g_array_unref(self->devices);
    g_free(self);
}
